// Enlarges the game. The game goes on working in its own pixels: its drawing is diverted to a
// canvas, its window is made larger than it asks, and mouse positions are scaled down for it.
#include "patches/winmine/features/zoom.h"

#include "patches/common/screen.h"
#include "patches/winmine/features/canvas.h"
#include "patches/winmine/helpers/placement.h"
#include "patches/winmine/sites.h"

static const RECT everything = {0, 0, MAXSHORT, MAXSHORT};
static const RECT panel = {0, 0, MAXSHORT, FIELD_TOP}; // counter, face and clock

int wanted_factor = 1, fitting_factor = 1;

// The window.

// The game measures the caption and the menu before any patch runs, and where Windows would stretch
// the game it is told their sizes at 100%. This is how much they then grow.
static int caption_growth, menu_growth;

WRAPPER_FOR(load_settings, void, zoom_load_settings, (void)) {
    int caption = GetSystemMetrics(SM_CYCAPTION), menu = GetSystemMetrics(SM_CYMENU);
    screen_declare_dpi_aware();
    caption_growth = GetSystemMetrics(SM_CYCAPTION) - caption;
    menu_growth = GetSystemMetrics(SM_CYMENU) - menu;
    next_zoom_load_settings();
}

// What the caption, the borders and one line of menu add to the client area.
static SIZE frame_size(HWND window) {
    RECT frame = {0, 0, 0, 0};
    AdjustWindowRect(&frame, (DWORD)GetWindowLongW(window, GWL_STYLE), GetMenu(window) != NULL);
    return (SIZE){frame.right - frame.left, frame.bottom - frame.top};
}

static bool fits_within(RECT area, SIZE client, SIZE frame, int factor) {
    return client.cx * factor + frame.cx <= area.right - area.left &&
           client.cy * factor + frame.cy + room_below(factor) <= area.bottom - area.top;
}

WRAPPER_FOR(move_window, BOOL, zoom_move_window,
            (HWND window, int x, int y, int cx, int cy, BOOL repaint)) {
    cy += caption_growth + (GetMenu(window) ? menu_growth : 0);
    SIZE frame = frame_size(window);
    SIZE client = {cx - frame.cx, cy - frame.cy};
    RECT area = screen_work_area((RECT){x, y, x + cx, y + cy});
    fitting_factor = LARGEST_FACTOR;
    while (fitting_factor > 1 && !fits_within(area, client, frame, fitting_factor)) {
        fitting_factor--;
    }
    zoom_factor = min(wanted_factor, fitting_factor);
    if (zoom_factor > 1 && !canvas_prepare(window, client)) {
        zoom_factor = 1;
    }
    cx = client.cx * zoom_factor + frame.cx;
    cy = client.cy * zoom_factor + frame.cy;
    InvalidateRect(window, NULL, zoom_factor == 1); // which also fills the fresh canvas
    return next_zoom_move_window(window, x, y, cx, cy, repaint);
}

// The game asks for only its own small part of the window to be painted again.
WRAPPER_FOR(new_game, void, zoom_new_game, (void)) {
    next_zoom_new_game();
    if (zoom_factor > 1) {
        InvalidateRect(main_window, NULL, FALSE);
    }
}

// Drawing. Between get_dc and release_dc the game draws part of the panel, one tile, or many.

static int tiles_drawn;
static RECT last_tile;

WRAPPER_FOR(get_dc, HDC, zoom_get_dc, (HWND window)) {
    tiles_drawn = 0;
    return zoom_factor == 1 ? next_zoom_get_dc(window) : canvas_begin();
}

WRAPPER_FOR(draw_tile, BOOL, zoom_draw_tile,
            (HDC dc, int left, int top, int cx, int cy, HDC sprite, int from_x, int from_y,
             DWORD rop)) {
    tiles_drawn++;
    last_tile = (RECT){left, top, left + cx, top + cy};
    return next_zoom_draw_tile(dc, left, top, cx, cy, sprite, from_x, from_y, rop);
}

static RECT part_drawn(void) {
    if (tiles_drawn == 0) {
        return panel;
    }
    return tiles_drawn == 1 ? last_tile : everything;
}

WRAPPER_FOR(release_dc, int, zoom_release_dc, (HWND window, HDC dc)) {
    if (zoom_factor > 1) {
        dc = next_zoom_get_dc(window);
        canvas_show(dc, part_drawn(), zoom_factor);
    }
    return next_zoom_release_dc(window, dc);
}

WRAPPER_FOR(paint, void, zoom_paint, (HDC dc)) {
    if (zoom_factor == 1) {
        next_zoom_paint(dc);
        return;
    }
    next_zoom_paint(canvas_begin());
    canvas_show(dc, everything, zoom_factor);
}

// The mouse. The game reads positions as unsigned, so those left of or above the window stay far
// outside it when divided.

WRAPPER_FOR(window_proc, LRESULT, zoom_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message >= WM_MOUSEMOVE && message <= WM_MBUTTONDBLCLK) {
        lparam = MAKELPARAM(LOWORD(lparam) / zoom_factor, HIWORD(lparam) / zoom_factor);
    }
    return next_zoom_window_proc(window, message, wparam, lparam);
}

// A chord posts the game a mouse move, which will be divided a second time.
WRAPPER_FOR(post_message, BOOL, zoom_post_message,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    lparam = MAKELPARAM(LOWORD(lparam) * zoom_factor, HIWORD(lparam) * zoom_factor);
    return next_zoom_post_message(window, message, wparam, lparam);
}

// While the face button is down, the game takes messages itself and goes by their screen position.
WRAPPER_FOR(peek_message, BOOL, zoom_peek_message,
            (MSG * message, HWND window, UINT first, UINT last, UINT flags)) {
    BOOL found = next_zoom_peek_message(message, window, first, last, flags);
    if (found && zoom_factor > 1) {
        ScreenToClient(window, &message->pt);
        message->pt.x /= zoom_factor;
        message->pt.y /= zoom_factor;
        ClientToScreen(window, &message->pt);
    }
    return found;
}
