// Stands in for cards.dll, with our own deck.
#include "patches/sol/helpers/own_cards.h"
#include "samples/klondike/klondike.h"

BOOL draws_any_size = TRUE;

BOOL GAME_CALL load_cards(int *width, int *height) {
    *width = CLASSIC_WIDTH;
    *height = CLASSIC_HEIGHT;
    return TRUE;
}

BOOL GAME_CALL draw_card(HDC dc, int x, int y, int width, int height, int card, DWORD mode,
                         COLORREF felt) {
    CardLook look = {width, height, card, mode & DRAW_MODE, felt};
    return card_cache_draw(dc, (POINT){x, y}, look, make_own_card);
}

HBRUSH GAME_CALL make_felt_brush(COLORREF colour) {
    return CreateSolidBrush(colour);
}
