// The game forgets the text of its status bar as soon as it has drawn it, so the note is drawn anew
// with the score.
#include "patches/sol/helpers/note.h"

#include "patches/sol/sites.h"
#include "patches/sol/view.h"

enum { INDENT = 4, MENU_CLOSED = 0xffff };

static WCHAR note[LONGEST_NOTE];
static bool menu_is_open; // and has the bar for the descriptions of its items

static RECT foot_of_table(void) {
    RECT foot;
    GetClientRect(main_window, &foot);
    foot.top = foot.bottom - card_height / 6;
    return foot;
}

static void invalidate_foot(void) {
    RECT foot = foot_of_table();
    InvalidateRect(main_window, &foot, TRUE);
}

void note_show(const WCHAR *text) {
    if (!note[0] && !text[0]) {
        return;
    }
    wsprintfW(note, L"%.127s", text);
    if (!status_bar()) {
        invalidate_foot();
    } else if (!menu_is_open) {
        show_status_text(L""); // which is empty in either kind of character
    }
}

void note_withdraw(const WCHAR *text) {
    if (lstrcmpW(note, text) == 0) {
        note_show(L"");
    }
}

static void draw_note(HDC dc, int top, int pixels) {
    HFONT font = create_status_font(pixels);
    HGDIOBJ old_font = SelectObject(dc, font);
    TextOutW(dc, INDENT, top, note, lstrlenW(note));
    SelectObject(dc, old_font);
    DeleteObject(font);
}

WRAPPER_FOR(game_proc, INT_PTR, paint_note, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    // First, so that in a narrow window the score covers it.
    if (note[0] && message == GAME_DRAW_STATUS && !menu_is_open) {
        draw_note(game_dc, 0, status_font_pixels(game_dc));
    }
    INT_PTR result = next_paint_note(self, message, a, b);
    if (note[0] && message == GAME_PAINT && !status_bar()) {
        HDC dc = GetDC(main_window);
        draw_note(dc, foot_of_table().top, card_height / 8);
        ReleaseDC(main_window, dc);
    }
    return result;
}

WRAPPER_FOR(window_proc, LRESULT, follow_menu, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_MENUSELECT) {
        menu_is_open = HIWORD(w) != MENU_CLOSED;
    } else if (message == WM_PARENTNOTIFY && LOWORD(w) == WM_CREATE && note[0]) {
        invalidate_foot(); // the bar has been switched on
    }
    return next_follow_menu(window, message, w, l);
}
