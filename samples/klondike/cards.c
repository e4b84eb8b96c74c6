// Stands in for cards.dll, with our own deck.
#include "patches/sol/deck/deck.h"
#include "patches/sol/helpers/card_cache.h"
#include "samples/klondike/klondike.h"

BOOL draws_any_size = TRUE;

BOOL GAME_CALL load_cards(int *width, int *height) {
    *width = CLASSIC_WIDTH;
    *height = CLASSIC_HEIGHT;
    return TRUE;
}

static bool draw_picture(Picture picture, CardLook look) {
    static Raster raster;
    raster.picture = picture;
    Colour felt = colour_of(look.felt);
    switch (look.mode) {
    case DRAW_FACE:
        deck_draw_face(&raster, look.card, false, felt);
        break;
    case DRAW_BACK:
        deck_draw_back(&raster, look.card - FIRST_BACK, felt);
        break;
    case DRAW_RING:
        deck_draw_empty_pile(&raster, STOCK_MAY_TURN, felt);
        break;
    case DRAW_CROSS:
        deck_draw_empty_pile(&raster, STOCK_IS_SPENT, felt);
        break;
    default:
        deck_draw_empty_pile(&raster, EMPTY_FOUNDATION, felt);
        break;
    }
    return true;
}

BOOL GAME_CALL draw_card(HDC dc, int x, int y, int width, int height, int card, DWORD mode,
                         COLORREF felt) {
    CardLook look = {width, height, card, mode & DRAW_MODE, felt};
    return width <= WIDEST_CARD && card_cache_draw(dc, (POINT){x, y}, look, draw_picture);
}
