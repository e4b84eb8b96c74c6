// Hides the board while the clock is held, so that nobody gets time to think for nothing.
#include "patches/winmine/helpers/stopwatch.h"
#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

WRAPPER_FOR(draw_tile, BOOL, curtain_draw_tile,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    if (clock_is_held()) {
        return PatBlt(dc, left, top, cx, cy, BLACKNESS);
    }
    return next_curtain_draw_tile(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
}

WRAPPER_FOR(paint, void, curtain_paint, (HDC dc)) {
    next_curtain_paint(dc);
    if (clock_is_held()) {
        RECT field = {FIELD_LEFT, FIELD_TOP, FIELD_LEFT + width * TILE_SIZE,
                      FIELD_TOP + height * TILE_SIZE};
        HFONT font = CreateFontW(-TILE_SIZE, 0, 0, 0, FW_BOLD, FALSE, FALSE, FALSE, DEFAULT_CHARSET,
                                 0, 0, 0, 0, word(WORD_FOOTER_FONT));
        SaveDC(dc);
        SelectObject(dc, font);
        SetBkMode(dc, TRANSPARENT);
        SetTextColor(dc, RGB(255, 255, 255));
        DrawTextW(dc, word(WORD_PAUSED), -1, &field, DT_CENTER | DT_VCENTER | DT_SINGLELINE);
        RestoreDC(dc, -1);
        DeleteObject(font);
    }
}

WRAPPER_FOR(window_proc, LRESULT, curtain_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_ENABLE && clock_running) {
        InvalidateRect(window, NULL, FALSE);
    }
    return next_curtain_window_proc(window, message, wparam, lparam);
}
