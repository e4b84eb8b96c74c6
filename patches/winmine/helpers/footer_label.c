// Draws the footer's two lines. As a control of its own it is sharp at any zoom, and a screen
// reader gets every phrase at once. We paint it ourselves, since a plain label would flicker.
#include "patches/winmine/helpers/footer_label.h"

#include "patches/common/contrast.h"
#include "patches/common/format.h"
#include "patches/common/screen.h"
#include "patches/winmine/word_names.h"

// In pixels, at a scale of 100%.
enum { SMALL_LETTER = 11, LARGE_LETTER = 13, SMALLEST_LETTER = 8, LEADING = 2, PADDING = 2 };
enum { TIMER = 1, TENTH = 100, TENTHS_PER_PAGE = 30 };

static HWND label;
static WNDPROC plain_label_proc;
static void (*ask_for_text)(void);
static FooterText shown;
static HFONT font;
static int letter_height, page_count, tenths;

enum { LINE_ROOM = COUNT_OF(shown.status) + 2 * COUNT_OF(shown.phrases) };

// The letters follow the screen's scale, but only as far as the window is wide enough for them.
static int letter_height_at(int factor) {
    int wanted = LARGE_LETTER * screen_dpi() / USUAL_DPI;
    return min(wanted, SMALL_LETTER * factor);
}

int footer_label_height(int factor) {
    int letter = letter_height_at(factor);
    return 2 * (letter + letter * LEADING / SMALL_LETTER + PADDING);
}

static HFONT make_font(int height) {
    return CreateFontW(-height, 0, 0, 0, FW_NORMAL, FALSE, FALSE, FALSE, DEFAULT_CHARSET,
                       OUT_TT_PRECIS, 0, 0, FF_SWISS, word(WORD_FOOTER_FONT));
}

// Laying out.

static SIZE size_of(HDC dc, const WCHAR *line) {
    SIZE size = {0};
    GetTextExtentPointW(dc, line, lstrlenW(line), &size);
    return size;
}

// Adds as many phrases as fit, but at least one to an empty line. Returns the rest.
static const WCHAR *fill_line(HDC dc, WCHAR line[LINE_ROOM], const WCHAR *phrases, int room) {
    while (*phrases) {
        int former = lstrlenW(line), length = former;
        if (former > 0) {
            length += format_text(line + length, LINE_ROOM - length, L"     ");
        }
        const WCHAR *end = phrases + 1;
        while (*end && *end != L'\n' && length < LINE_ROOM - 1) {
            line[length++] = *end++;
        }
        line[length] = 0;
        if (former > 0 && size_of(dc, line).cx > room) {
            line[former] = 0;
            break;
        }
        phrases = end;
    }
    return phrases;
}

// Returns how many pages there are, up to the wanted one, which is then in `line`.
static int find_page(HDC dc, WCHAR line[LINE_ROOM], const WCHAR *phrases, int room, int wanted) {
    int count = 0;
    do {
        line[0] = 0;
        phrases = fill_line(dc, line, phrases, room);
        count++;
    } while (*phrases && count <= wanted);
    return count;
}

// Painting.

// A line that is too long gets smaller letters.
static void draw_line(HDC dc, const WCHAR *line, RECT box, int room) {
    HFONT smaller = NULL;
    for (int height = letter_height - 1; height >= SMALLEST_LETTER && size_of(dc, line).cx > room;
         height--) {
        HFONT former = smaller;
        smaller = make_font(height);
        SelectObject(dc, smaller);
        if (former) {
            DeleteObject(former);
        }
    }
    SIZE size = size_of(dc, line);
    ExtTextOutW(dc, max(0, (box.right - size.cx) / 2), (box.top + box.bottom - size.cy) / 2,
                ETO_OPAQUE | ETO_CLIPPED, &box, line, (UINT)lstrlenW(line), NULL);
    SelectObject(dc, font);
    if (smaller) {
        DeleteObject(smaller);
    }
}

static void paint_lines(HDC dc) {
    static WCHAR first[LINE_ROOM], second[LINE_ROOM];
    RECT all;
    GetClientRect(label, &all);
    int room = all.right - 2 * PADDING;
    const WCHAR *phrases = shown.phrases;
    HGDIOBJ former = SelectObject(dc, font);
    FORMAT(first, L"%s", shown.status);
    if (shown.is_final && find_page(dc, second, phrases, room, 1) > 1) {
        phrases = fill_line(dc, first, phrases, room);
    }
    page_count = find_page(dc, second, phrases, room, MAXSHORT);
    find_page(dc, second, phrases, room, tenths / TENTHS_PER_PAGE % page_count);
    SetBkColor(dc, shown.paper);
    SetTextColor(dc, ink_on(shown.paper));
    draw_line(dc, first, (RECT){0, 0, all.right, all.bottom / 2}, room);
    draw_line(dc, second, (RECT){0, all.bottom / 2, all.right, all.bottom}, room);
    SelectObject(dc, former);
}

// A game that is waiting for the player takes no processor time.
static void follow_timer(void) {
    static bool is_set;
    bool is_needed = shown.is_ticking || page_count > 1;
    if (is_needed && !is_set) {
        SetTimer(label, TIMER, TENTH, NULL);
    } else if (is_set && !is_needed) {
        KillTimer(label, TIMER);
    }
    is_set = is_needed;
}

static LRESULT CALLBACK label_proc(HWND window, UINT message, WPARAM wparam, LPARAM lparam) {
    if (message == WM_PAINT) {
        PAINTSTRUCT painting;
        paint_lines(BeginPaint(window, &painting));
        EndPaint(window, &painting);
        follow_timer();
        return 0;
    }
    if (message == WM_TIMER) {
        tenths++;
        if (tenths % TENTHS_PER_PAGE == 0) {
            InvalidateRect(window, NULL, FALSE);
        }
        ask_for_text();
        return 0;
    }
    if (message == WM_SETTEXT) {
        InvalidateRect(window, NULL, FALSE);
        return DefWindowProcW(window, message, wparam, lparam);
    }
    if (message == WM_ERASEBKGND) {
        return TRUE;
    }
    return CallWindowProcW(plain_label_proc, window, message, wparam, lparam);
}

static void renew_font(void) {
    HFONT former = font;
    font = make_font(letter_height);
    SendMessageW(label, WM_SETFONT, (WPARAM)font, FALSE);
    if (former) {
        DeleteObject(former);
    }
}

void footer_label_place(HWND parent, RECT box, int factor, void (*refresh)(void)) {
    if (!label) {
        SetWindowLongW(parent, GWL_STYLE, GetWindowLongW(parent, GWL_STYLE) | WS_CLIPCHILDREN);
        label = CreateWindowW(L"STATIC", L"", WS_CHILD | WS_VISIBLE | SS_NOPREFIX, 0, 0, 0, 0,
                              parent, NULL, GetModuleHandleW(NULL), NULL);
        plain_label_proc = (WNDPROC)SetWindowLongPtrW(label, GWLP_WNDPROC, (LONG_PTR)label_proc);
    }
    ask_for_text = refresh;
    letter_height = letter_height_at(factor);
    renew_font();
    MoveWindow(label, box.left, box.top, box.right - box.left, box.bottom - box.top, TRUE);
    InvalidateRect(label, NULL, FALSE);
}

void footer_label_show(const FooterText *text) {
    if (!label || __builtin_memcmp(text, &shown, sizeof shown) == 0) {
        return;
    }
    if (__builtin_memcmp(text->phrases, shown.phrases, sizeof shown.phrases) != 0) {
        tenths = 0;
        renew_font(); // The language may have changed, and the font with it.
    }
    __builtin_memcpy(&shown, text, sizeof shown);
    WCHAR all[LINE_ROOM];
    FORMAT(all, L"%s%s", shown.status, shown.phrases);
    SetWindowTextW(label, all);
    follow_timer();
}
