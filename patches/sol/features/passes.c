// controls: shows, at the right end of the status bar, how many passes Vegas still allows.
#include "patches/common/format.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

enum { NO_LIMIT = -1, MARGIN = 6 };

static int shown = NO_LIMIT;

// A pass counts until its last card has been drawn.
static int passes_left(void) {
    if (!this_round.in_play || this_round.scoring != VEGAS) {
        return NO_LIMIT;
    }
    int recycles_left = table()->draw_count - 1 - table()->recycles;
    return recycles_left + (table()->piles[STOCK]->count > 0);
}

// Returns the part of the bar that is left for the score and the time.
static RECT draw_passes(RECT area) {
    WCHAR text[80];
    FORMAT(text, word(WORD_PASSES_LEFT), shown);
    int state = SaveDC(game_dc);
    HFONT font = create_status_font(status_font_pixels(game_dc));
    SelectObject(game_dc, font);
    RECT size = {0};
    DrawTextW(game_dc, text, -1, &size, DT_CALCRECT | DT_SINGLELINE);
    RECT place = {area.right - size.right - MARGIN, area.top, area.right, area.bottom};
    DrawTextW(game_dc, text, -1, &place, DT_SINGLELINE);
    RestoreDC(game_dc, state);
    DeleteObject(font);
    area.right = place.left - MARGIN;
    return area;
}

WRAPPER_FOR(game_proc, INT_PTR, show_passes, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    if (message == GAME_DRAW_STATUS && shown != NO_LIMIT) {
        RECT rest = draw_passes(*(RECT *)a);
        return next_show_passes(self, message, (INT_PTR)&rest, b);
    }
    INT_PTR result = next_show_passes(self, message, a, b);
    if (game && passes_left() != shown) {
        shown = passes_left();
        if (status_bar()) {
            InvalidateRect(status_bar(), NULL, TRUE);
        }
    }
    return result;
}
