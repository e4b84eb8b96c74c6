// Marks a board that may need a guess with a word in the title, and with a red band above the
// minefield, since the caption buttons of Windows 10 leave a narrow window no room for a title.
#include "patches/common/format.h"
#include "patches/common/menu.h"
#include "patches/winmine/features/help.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// In the gap between the panel and the minefield, where the game draws nothing.
enum { BAND_TOP = 47, BAND_BOTTOM = 51 };

static bool is_shown;
static WCHAR own_title[64];

// The warning goes first, since a small window shows only the start of its title.
static void write_title(void) {
    WCHAR title[2 * COUNT_OF(own_title)];
    FORMAT(title, is_shown ? word(WORD_GUESSWORK) : L"%s", own_title);
    SetWindowTextW(main_window, title);
}

static void show(bool shown) {
    if (shown == is_shown) {
        return;
    }
    is_shown = shown;
    if (shown) {
        GetWindowTextW(main_window, own_title, COUNT_OF(own_title));
    }
    write_title();
    InvalidateRect(main_window, NULL, FALSE);
}

WRAPPER_FOR(language_changed, void, reword_warning, (void)) {
    if (is_shown) {
        write_title();
    }
    next_reword_warning();
}

WRAPPER_FOR(board_changed, void, warning_board_changed, (void)) {
    show(this_round.is_guesswork);
    next_warning_board_changed();
}

WRAPPER_FOR(explain_more, void, explain_band, (void)) {
    help_add_paragraph(word(WORD_ABOUT_BAND));
    next_explain_band();
}

WRAPPER_FOR(paint, void, warning_paint, (HDC dc)) {
    RECT band = {FIELD_LEFT, BAND_TOP, FIELD_LEFT + width * TILE_SIZE, BAND_BOTTOM};
    if (is_shown) {
        HBRUSH red = CreateSolidBrush(RGB(255, 0, 0));
        FillRect(dc, &band, red);
        DeleteObject(red);
    } else {
        // Windows erases the window, but not the canvas of the zoom.
        FillRect(dc, &band, (HBRUSH)GetClassLongPtrW(main_window, GCLP_HBRBACKGROUND));
    }
    next_warning_paint(dc);
}
