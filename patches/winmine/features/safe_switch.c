// Gives `safe` its switch, its count below the field and its mark on each refused mine, when
// another patch brings the menu.
#include "patches/common/commands.h"
#include "patches/winmine/features/safe.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/overlay.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static bool is_on = true;

static void follow_switch(void) {
    safe_is_off = !is_on;
}

// A flag stays in sight, within a ring.
WRAPPER_FOR(draw_tile, BOOL, mark_refused_mine,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    static const Badge warning = {
        {0, 0, 0x0700, 0x0700, 0x0700, 0x0700, 0x0700, 0x0200, 0, 0x0700, 0x0700}};
    BOOL drawn = next_mark_refused_mine(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
    POINT tile = {left, top}, cell = cell_under(left, top);
    if (!game_is_in_play() || !this_round.refused[cell.y][cell.x]) {
        return drawn;
    }
    if (cell_is_flagged(cell.x, cell.y)) {
        draw_thick_ring(dc, tile, RED);
    } else {
        draw_badge(dc, tile, &warning, WHITE, RED);
    }
    return drawn;
}

WRAPPER_FOR(board_changed, void, safe_board_changed, (void)) {
    mine_hits = this_round.hits; // which differs only in a game that has been resumed
    if (mine_hits && (move_was_refused() || game_has_ended())) {
        draw_field();
    }
    next_safe_board_changed();
}

WRAPPER_FOR(write_footer, void, safe_write_footer, (void)) {
    if (mine_hits) {
        footer_say(word(WORD_MINES_HIT), mine_hits);
    }
    next_safe_write_footer();
}

WRAPPER_FOR(add_commands, void, safe_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_SAFE),
                           .hint = word(WORD_SAFE_HINT),
                           .group = GROUP_RULES,
                           .run = follow_switch,
                           .is_on = &is_on,
                           .setting = L"Safe"});
    follow_switch();
    next_safe_add_commands();
}
