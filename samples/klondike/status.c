// The status bar: a line of text on the left, and the score and the time on the right.
#include "samples/klondike/klondike.h"

#define BAR_CLASS L"PatcherSampleStatus"

enum { INDENT = 4, BORDERS = 2 };

HDC game_dc;
int status_text_height, status_bar_height;

void draw_score_and_time(const RECT *area) {
    static int former_width;
    WCHAR text[80] = L"";
    int length = 0, score = table()->score;
    if (chosen_scoring() == STANDARD) {
        length = wsprintfW(text, L"Score: %d", score);
    } else if (chosen_scoring() == VEGAS) {
        length = wsprintfW(text, score < 0 ? L"Score: -$%d" : L"Score: $%d", max(score, -score));
    }
    if (timed) {
        length += wsprintfW(text + length, L"  Time: %d", table()->ticks / TICKS_PER_SECOND);
    }
    HGDIOBJ former_font = SelectObject(game_dc, create_status_font(status_font_pixels(game_dc)));
    SIZE size;
    GetTextExtentPoint32W(game_dc, text, length, &size);
    // Only what the last text covered is wiped, so that the bar does not flicker.
    RECT wiped = *area;
    wiped.left = area->right - INDENT - max(size.cx, former_width);
    former_width = size.cx;
    ExtTextOutW(game_dc, area->right - INDENT - size.cx, 0, ETO_OPAQUE, &wiped, text, (UINT)length,
                NULL);
    DeleteObject(SelectObject(game_dc, former_font));
}

void refresh_status(void) {
    if (!status_bar() || !game) {
        return;
    }
    RECT area;
    GetClientRect(status_bar(), &area);
    game_dc = GetDC(status_bar());
    tell_game(GAME_DRAW_STATUS, (INT_PTR)&area, 0);
    ReleaseDC(status_bar(), game_dc);
    game_dc = NULL;
}

void GAME_CALL show_status_text(const void *text) {
    if (!status_bar()) {
        return;
    }
    HDC dc = GetDC(status_bar());
    RECT area;
    GetClientRect(status_bar(), &area);
    DPtoLP(dc, (POINT *)&area, 2);
    ExtTextOutW(dc, INDENT, 0, ETO_OPAQUE, &area, text, (UINT)lstrlenW(text), NULL);
    ReleaseDC(status_bar(), dc);
    refresh_status();
}

static LRESULT CALLBACK bar_proc(HWND window, UINT message, WPARAM w, LPARAM l) {
    LRESULT result = DefWindowProcW(window, message, w, l);
    if (message == WM_PAINT) {
        refresh_status();
    }
    return result;
}

void prepare_status_bar(void) {
    WNDCLASSW class = {.lpfnWndProc = bar_proc,
                       .hInstance = GetModuleHandleW(NULL),
                       .hCursor = LoadCursorW(NULL, IDC_ARROW),
                       .hbrBackground = GetStockObject(WHITE_BRUSH),
                       .lpszClassName = BAR_CLASS};
    RegisterClassW(&class);
}

// Its side and bottom borders lie just outside the window.
void place_status_bar(void) {
    RECT client;
    GetClientRect(main_window, &client);
    if (status_bar()) {
        MoveWindow(status_bar(), -1, client.bottom - status_bar_height + 1, client.right + BORDERS,
                   status_bar_height, TRUE);
        InvalidateRect(status_bar(), NULL, TRUE);
    }
}

void show_status_bar(bool is_shown) {
    if (is_shown && !status_bar()) {
        CreateWindowW(BAR_CLASS, L"", WS_CHILD | WS_BORDER | WS_VISIBLE, 0, 0, 0, 0, main_window,
                      NULL, GetModuleHandleW(NULL), NULL);
        place_status_bar();
    } else if (!is_shown && status_bar()) {
        DestroyWindow(status_bar());
    }
}
