// Makes the window taller, and keeps a label in the new room. As a control of its own it is sharp
// at any zoom, and a screen reader can read it.
#include "patches/winmine/helpers/footer.h"

#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"

#include <stdarg.h>

// In the game's own pixels.
enum { LINE_HEIGHT = 13, SIDE = 6, ABOVE = 1, BELOW = 6 };
enum { CAPACITY = 400, LONGEST_LINE = 1024 };

static HWND label;
static WCHAR draft[CAPACITY + LONGEST_LINE + 2], shown[COUNT_OF(draft)];
static int length;

HOOK_END(footer_lines, int, two_lines, (void)) {
    return 2;
}

HOOK_END(write_footer, void, say_why_no_record, (void)) {
    const WCHAR *reason = this_round.why_no_record;
    if (face == FACE_WON && contest == CONTEST_NONE) {
        footer_say(L"%s", reason ? reason : L"No record: you had help.");
    }
}

void footer_say(const WCHAR *format, ...) {
    if (length > CAPACITY) {
        return;
    }
    if (length) {
        draft[length++] = L'\n';
    }
    va_list values;
    va_start(values, format);
    length += wvsprintfW(draft + length, format, values);
    va_end(values);
}

static void refresh(void) {
    length = 0;
    write_footer();
    draft[length] = 0;
    size_t size = (size_t)(length + 1) * sizeof *draft;
    if (__builtin_memcmp(draft, shown, size) != 0) {
        __builtin_memcpy(shown, draft, size);
        SetWindowTextW(label, shown);
    }
}

static void set_font(int line_height) {
    static HFONT font;
    HFONT old = font;
    font = CreateFontW(line_height, 0, 0, 0, FW_NORMAL, FALSE, FALSE, FALSE, ANSI_CHARSET,
                       OUT_TT_PRECIS, 0, 0, FF_SWISS, L"Tahoma");
    SendMessageW(label, WM_SETFONT, (WPARAM)font, TRUE);
    if (old) {
        DeleteObject(old);
    }
}

static void lay_out(HWND window) {
    if (!label) {
        SetWindowLongW(window, GWL_STYLE, GetWindowLongW(window, GWL_STYLE) | WS_CLIPCHILDREN);
        label = CreateWindowW(L"STATIC", L"", WS_CHILD | WS_VISIBLE | SS_CENTER | SS_NOPREFIX, 0, 0,
                              0, 0, window, NULL, GetModuleHandleW(NULL), NULL);
    }
    RECT client;
    GetClientRect(window, &client);
    int factor = max(1, MulDiv(client.right, 1, FIELD_LEFT + width * TILE_SIZE + FIELD_MARGIN));
    int top = FIELD_TOP + height * TILE_SIZE + FIELD_MARGIN + ABOVE;
    MoveWindow(label, SIDE * factor, top * factor, client.right - 2 * SIDE * factor,
               footer_lines() * LINE_HEIGHT * factor, TRUE);
    set_font(LINE_HEIGHT * factor);
}

WRAPPER_FOR(move_window, BOOL, footer_move_window,
            (HWND window, int x, int y, int cx, int cy, BOOL repaint)) {
    cy += ABOVE + footer_lines() * LINE_HEIGHT + BELOW;
    BOOL moved = next_footer_move_window(window, x, y, cx, cy, repaint);
    lay_out(window);
    return moved;
}

WRAPPER_FOR(window_proc, LRESULT, footer_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_CTLCOLORSTATIC && (HWND)lparam == label) {
        SetBkMode((HDC)wparam, TRANSPARENT);
        return (LRESULT)GetClassLongPtrW(window, GCLP_HBRBACKGROUND);
    }
    LRESULT result = next_footer_window_proc(window, message, wparam, lparam);
    if (label) {
        refresh();
    }
    return result;
}
