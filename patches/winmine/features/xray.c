// Shows the mines on covered tiles, by drawing over each tile just after the game has drawn it.
#include "patches/common/commands.h"
#include "patches/winmine/features/copy_board.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static bool is_shown;

// A square without its corners, in black or white so that it needs no brush.
static void draw_disc(HDC dc, int left, int top, int size, DWORD colour) {
    PatBlt(dc, left + 1, top, size - 2, size, colour);
    PatBlt(dc, left, top + 1, size, size - 2, colour);
}

// The white rim sets it off from the dithered tiles of the monochrome game.
static void draw_mine(HDC dc, int left, int top, int size) {
    draw_disc(dc, left, top, size, WHITENESS);
    draw_disc(dc, left + 1, top + 1, size - 2, BLACKNESS);
}

static void draw_over_tile(HDC dc, int left, int top) {
    POINT cell = cell_under(left, top);
    if (!cell_has_mine(cell.x, cell.y)) {
        return;
    }
    int sprite = cell_sprite(cell.x, cell.y);
    if (sprite == SPRITE_COVERED || sprite == SPRITE_HELD) {
        draw_mine(dc, left + 4, top + 4, 8);
    } else if (sprite != SPRITE_MINE && sprite != SPRITE_EXPLODED) {
        draw_mine(dc, left + 10, top + 1, 6); // small and in a corner, to leave the mark legible
    }
}

WRAPPER_FOR(draw_tile, BOOL, xray_draw_tile,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    BOOL drawn = next_xray_draw_tile(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
    if (is_shown) {
        draw_over_tile(dc, left, top);
    }
    return drawn;
}

WRAPPER_FOR(step, void, xray_step, (int x, int y)) {
    bool is_first = opened == 0;
    next_xray_step(x, y);
    if (is_shown && is_first) {
        draw_field();
    }
}

WRAPPER_FOR(new_game, void, xray_new_game, (void)) {
    next_xray_new_game();
    if (is_shown) {
        rule_out_record(word(WORD_HAD_XRAY));
    }
}

WRAPPER_FOR(may_see_mines, bool, xray_may_see_mines, (void)) {
    return is_shown || next_xray_may_see_mines();
}

static void follow_switch(void) {
    rule_out_record(word(WORD_HAD_XRAY));
    draw_field();
}

WRAPPER_FOR(add_commands, void, xray_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_XRAY),
                           .hint = word(WORD_XRAY_HINT),
                           .key = VK_F7,
                           .group = GROUP_CHEATS,
                           .submenu = word(WORD_CHEATS),
                           .run = follow_switch,
                           .is_on = &is_shown});
    next_xray_add_commands();
}
