// Marks a board that may need a guess with a word in the title, and with a red band above the
// minefield, since the caption buttons of Windows 10 leave a narrow window no room for a title.
#include "patches/winmine/features/warning.h"

#include "patches/winmine/sites.h"

// It goes first, since a small window shows only the start of its title.
#define WARNING L"Guesswork - "
enum { WARNING_LENGTH = COUNT_OF(WARNING) - 1, TITLE_CAPACITY = 64 };

// In the gap between the panel and the minefield, where the game draws nothing.
enum { BAND_TOP = 47, BAND_BOTTOM = 51 };

static bool is_shown;
static WCHAR title[WARNING_LENGTH + TITLE_CAPACITY] = WARNING;

static void show(bool shown) {
    if (shown == is_shown) {
        return;
    }
    is_shown = shown;
    WCHAR *own_title = title + WARNING_LENGTH;
    if (shown) {
        GetWindowTextW(main_window, own_title, TITLE_CAPACITY);
    }
    SetWindowTextW(main_window, shown ? title : own_title);
    InvalidateRect(main_window, NULL, FALSE);
}

void warn_of_guesswork(void) {
    show(true);
}

WRAPPER_FOR(new_game, void, warning_new_game, (void)) {
    show(false);
    next_warning_new_game();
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
