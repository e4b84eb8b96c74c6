// Draws a card at its own size and scales that. If cards.dll does the stretching, it spoils the
// corners and gives red cards red outlines.
#include "patches/sol/features/zoom_parts.h"
#include "patches/sol/helpers/card_cache.h"
#include "patches/sol/rules/resize.h"

BOOL GAME_CALL next_zoom_draw_card(HDC dc, int x, int y, int width, int height, int card,
                                   DWORD mode, COLORREF felt);

static bool copy_classic_card(Picture picture, CardLook look) {
    HDC screen = GetDC(NULL), dc = CreateCompatibleDC(screen);
    HBITMAP bitmap = CreateCompatibleBitmap(screen, picture.width, picture.height);
    ReleaseDC(NULL, screen);
    SelectObject(dc, bitmap);
    HBRUSH brush = CreateSolidBrush(look.felt);
    FillRect(dc, &(RECT){0, 0, picture.width, picture.height}, brush);
    DeleteObject(brush);
    next_zoom_draw_card(dc, 0, 0, picture.width, picture.height, look.card, look.mode, look.felt);
    DeleteDC(dc);
    bool is_copied = picture_from_bitmap(picture, bitmap);
    DeleteObject(bitmap);
    return is_copied;
}

static bool scale_classic_card(Picture picture, CardLook look) {
    static Colour pixels[CLASSIC_WIDTH * CLASSIC_HEIGHT];
    Picture classic = {CLASSIC_WIDTH, CLASSIC_HEIGHT, pixels};
    if (!copy_classic_card(classic, look)) {
        return false;
    }
    resize_classic_card(classic, picture, colour_of(look.felt));
    return true;
}

WRAPPER_FOR(draw_card, BOOL, zoom_draw_card,
            (HDC dc, int x, int y, int width, int height, int card, DWORD mode, COLORREF felt)) {
    bool is_scaled = width == card_width && width != CLASSIC_WIDTH && !draws_any_size;
    CardLook look = {width, height, card, mode & DRAW_MODE, felt};
    if (is_scaled && card_cache_draw(dc, (POINT){x, y}, look, scale_classic_card)) {
        return TRUE;
    }
    return next_zoom_draw_card(dc, x, y, width, height, card, mode, felt);
}

// The moving parts of a card back are drawn at fixed distances from the corner of the stock's top
// card, so that corner is scaled down, and all drawing up.
static INT_PTR GAME_CALL serve_stock(Pile *stock, int message, INT_PTR a, INT_PTR b) {
    PileProcedure procedure = ((PileKind *)stock->kind)->procedure;
    if (message != PILE_ANIMATE || card_width == CLASSIC_WIDTH || !stock->count) {
        return procedure(stock, message, a, b);
    }
    if (game_dc) {
        return FALSE;
    }
    POINT at = top_card(stock)->at;
    top_card(stock)->at =
        (POINT){MulDiv(at.x, CLASSIC_WIDTH, card_width), MulDiv(at.y, CLASSIC_WIDTH, card_width)};
    game_dc = GetDC(main_window);
    magnify(game_dc, card_width, CLASSIC_WIDTH);
    INT_PTR result = procedure(stock, message, a, b);
    if (game_dc) { // if the game has drawn, it has released it
        ReleaseDC(main_window, game_dc);
        game_dc = NULL;
    }
    top_card(stock)->at = at;
    return result;
}

void zoom_cards(void) {
    table()->piles[STOCK]->procedure = (void *)serve_stock;
}
