// Makes the window taller, and keeps a label in the new room. As a control of its own it is sharp
// at any zoom, and a screen reader can read it.
#include "patches/winmine/helpers/footer.h"

#include "patches/common/format.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// In the game's own pixels.
enum { LINE_HEIGHT = 14, LETTER_HEIGHT = 11, SMALLEST_LETTER = 8, SIDE = 4, ABOVE = 1, BELOW = 6 };
enum { CAPACITY = 400 };

static HWND label;
static WCHAR draft[CAPACITY], shown[CAPACITY];
static int length, magnification;

HOOK_END(footer_lines, int, two_lines, (void)) {
    return 2;
}

HOOK_END(write_footer, void, say_why_no_record, (void)) {
    const WCHAR *reason = this_round.why_no_record;
    if (face == FACE_WON && contest == CONTEST_NONE) {
        footer_say(L"%s", reason ? reason : word(WORD_HAD_HELP));
    }
}

static void append(const WCHAR *gap, const WCHAR *format, va_list values) {
    length += length ? format_text(draft + length, CAPACITY - length, gap) : 0;
    length += format_values(draft + length, CAPACITY - length, format, values);
}

void footer_say(const WCHAR *format, ...) {
    va_list values;
    va_start(values, format);
    append(L"\n", format, values);
    va_end(values);
}

void footer_add(bool on_new_line, const WCHAR *format, ...) {
    va_list values;
    va_start(values, format);
    append(on_new_line ? L"\n" : L"    ", format, values);
    va_end(values);
}

static bool text_fits_in(HFONT font) {
    RECT room, needed;
    GetClientRect(label, &room);
    needed = room;
    HDC dc = GetDC(label);
    HGDIOBJ former = SelectObject(dc, font);
    DrawTextW(dc, shown, -1, &needed, DT_CALCRECT | DT_WORDBREAK | DT_NOPREFIX);
    SelectObject(dc, former);
    ReleaseDC(label, dc);
    return needed.bottom <= room.bottom && needed.right <= room.right;
}

// A long text gets smaller letters.
static void choose_font(void) {
    static HFONT font;
    HFONT old = font;
    for (int size = LETTER_HEIGHT;; size--) {
        font = CreateFontW(-size * magnification, 0, 0, 0, FW_NORMAL, FALSE, FALSE, FALSE,
                           DEFAULT_CHARSET, OUT_TT_PRECIS, 0, 0, FF_SWISS, word(WORD_FOOTER_FONT));
        if (size == SMALLEST_LETTER || text_fits_in(font)) {
            break;
        }
        DeleteObject(font);
    }
    SendMessageW(label, WM_SETFONT, (WPARAM)font, FALSE);
    if (old) {
        DeleteObject(old);
    }
}

static void show_text(void) {
    choose_font();
    SetWindowTextW(label, shown);
}

static void refresh(void) {
    length = 0;
    write_footer();
    draft[length] = 0;
    size_t size = (size_t)(length + 1) * sizeof *draft;
    if (__builtin_memcmp(draft, shown, size) != 0) {
        __builtin_memcpy(shown, draft, size);
        show_text();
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
    magnification = factor;
    show_text();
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
