// Stands in for cards.dll, with our own deck.
#include "patches/sol/helpers/own_cards.h"
#include "samples/klondike/klondike.h"

BOOL draws_any_size = TRUE;

BOOL GAME_CALL load_cards(int *width, int *height) {
    *width = CLASSIC_WIDTH;
    *height = CLASSIC_HEIGHT;
    return TRUE;
}

static BOOL draw(HDC dc, POINT at, CardLook look) {
    return card_cache_draw(dc, at, look, make_own_card);
}

BOOL GAME_CALL draw_card(HDC dc, int x, int y, int width, int height, int card, DWORD mode,
                         COLORREF felt) {
    return draw(dc, (POINT){x, y}, (CardLook){width, height, card, mode & DRAW_MODE, felt});
}

BOOL GAME_CALL draw_back_choice(HDC dc, int x, int y, int width, int height, int card, DWORD mode,
                                COLORREF ground) {
    return draw(dc, (POINT){x, y}, (CardLook){width, height, card, mode, ground});
}

HBRUSH GAME_CALL make_felt_brush(COLORREF colour) {
    return CreateSolidBrush(colour);
}
