// Takes over the game's painting, except during a drag, which relies on what is on the screen.
#include "patches/sol/helpers/smooth_paint.h"

#include "patches/sol/sites.h"

bool game_drawing_is_held;

WRAPPER_FOR(draw_card, BOOL, draw_unless_held,
            (HDC dc, int x, int y, int width, int height, int card, DWORD mode, COLORREF felt)) {
    return game_drawing_is_held || next_draw_unless_held(dc, x, y, width, height, card, mode, felt);
}

BOOL GAME_CALL draw_patched_card(HDC dc, int x, int y, int width, int height, int card, DWORD mode,
                                 COLORREF felt) {
    return next_draw_unless_held(dc, x, y, width, height, card, mode, felt);
}

static bool is_ours_to_paint(void) {
    return game && table()->dealt && !is_dragging();
}

static void mend_pile(int number) {
    InvalidateRect(main_window, &table()->piles[number]->area, FALSE);
}

WRAPPER_FOR(game_proc, INT_PTR, paint_smoothly, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    const PAINTSTRUCT *painting = (const PAINTSTRUCT *)a;
    if (message == GAME_PAINT && painting && is_ours_to_paint()) {
        paint_table(painting->hdc, painting->rcPaint, draw_patched_card, NULL);
        return TRUE;
    }
    if (message == GAME_BUTTON_DOWN) {
        UpdateWindow(main_window); // before a drag begins
    } else if (message == GAME_SAVE_UNDO) {
        mend_pile((int)a);
        mend_pile((int)b);
    } else if (message == GAME_BUTTON_UP && is_dragging()) {
        mend_pile(table()->dragged_pile);
    }
    return next_paint_smoothly(self, message, a, b);
}

WRAPPER_FOR(window_proc, LRESULT, skip_erasing, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_ERASEBKGND && is_ours_to_paint()) {
        return TRUE;
    }
    return next_skip_erasing(window, message, w, l);
}
