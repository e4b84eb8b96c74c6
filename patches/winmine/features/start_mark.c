// Shows where to begin on a board whose mines do not move from under the first click.
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/overlay.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

static bool has_start_to_show(void) {
    return this_round.mines_are_fixed && this_round.first_opened.x && opened == 0 &&
           game_is_in_play();
}

WRAPPER_FOR(draw_tile, BOOL, mark_start,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    BOOL drawn = next_mark_start(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
    POINT cell = cell_under(left, top), start = this_round.first_opened;
    if (has_start_to_show() && cell.x == start.x && cell.y == start.y &&
        cell_sprite(cell.x, cell.y) == SPRITE_COVERED) {
        draw_badge(dc, (POINT){left, top}, &tick_badge, WHITE, GREEN);
    }
    return drawn;
}

WRAPPER_FOR(board_changed, void, follow_start, (void)) {
    static bool was_shown;
    if (was_shown != has_start_to_show()) {
        was_shown = !was_shown;
        draw_field();
    }
    next_follow_start();
}

WRAPPER_FOR(write_footer, void, name_start, (void)) {
    if (has_start_to_show()) {
        footer_say(word(WORD_START_HERE));
    }
    next_name_start();
}
