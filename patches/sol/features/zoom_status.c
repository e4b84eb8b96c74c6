// Enlarges the status bar. Its window keeps one device context, which is set to magnify, so the
// game's own text comes out larger, in a font that stays sharp.
#include "patches/common/screen.h"
#include "patches/sol/features/zoom_parts.h"

enum { TEXT_HEIGHT = 16, EDGES = 2 }; // in the original, at the usual DPI

// The bar grows with the cards, but never shrinks.
static int scale = CLASSIC_WIDTH;

WRAPPER_FOR(register_status_class, ATOM, give_status_bar_its_own_dc, (WNDCLASSW * kind)) {
    kind->style |= CS_OWNDC;
    return next_give_status_bar_its_own_dc(kind);
}

// Fonts already grow with the DPI, so that part of the scale is left out.
static void prepare(HDC dc) {
    static HFONT font;
    if (scale == CLASSIC_WIDTH) {
        SetMapMode(dc, MM_TEXT);
        SelectObject(dc, GetStockObject(SYSTEM_FONT));
        return;
    }
    if (!font) {
        font = create_status_font(status_font_pixels(dc));
    }
    magnify(dc, scale * USUAL_DPI, CLASSIC_WIDTH * screen_dpi());
    SelectObject(dc, font);
}

void zoom_status(void) {
    static int plain_height;
    if (!plain_height) {
        plain_height = status_text_height;
    }
    scale = max(card_width, CLASSIC_WIDTH);
    status_text_height = scale == CLASSIC_WIDTH ? plain_height : zoomed(TEXT_HEIGHT);
    status_bar_height = status_text_height + EDGES;
}

// Every painting of the bar ends in this message, so it also finds a bar that is new or resized.
WRAPPER_FOR(game_proc, INT_PTR, zoom_status_text,
            (Game * self, int message, INT_PTR a, INT_PTR b)) {
    static HWND prepared_bar;
    static int prepared_scale;
    if (message != GAME_DRAW_STATUS) {
        return next_zoom_status_text(self, message, a, b);
    }
    if (prepared_bar != status_bar() || prepared_scale != scale) {
        prepared_bar = status_bar();
        prepared_scale = scale;
        prepare(game_dc);
    }
    RECT area = *(RECT *)a;
    DPtoLP(game_dc, (POINT *)&area, 2);
    // Windows erases the bar in these larger units too, and rounding may spare its last pixels.
    PatBlt(game_dc, area.right, area.top, TEXT_HEIGHT, area.bottom - area.top + 1, WHITENESS);
    return next_zoom_status_text(self, message, (INT_PTR)&area, b);
}
