// Draws a card at its own size and enlarges that. If cards.dll does the stretching, it spoils the
// corners and gives red cards red outlines.
#include "patches/sol/features/zoom_parts.h"

static int factor = 1;
static HDC easel; // holds one card at its own size

static bool prepare_easel(SIZE card, COLORREF felt) {
    if (!easel) {
        HDC screen = GetDC(NULL);
        HBITMAP bitmap = CreateCompatibleBitmap(screen, card.cx, card.cy);
        easel = bitmap ? CreateCompatibleDC(screen) : NULL;
        SelectObject(easel, bitmap);
        ReleaseDC(NULL, screen);
    }
    HBRUSH brush = CreateSolidBrush(felt);
    FillRect(easel, &(RECT){0, 0, card.cx, card.cy}, brush);
    DeleteObject(brush);
    return easel != NULL;
}

static void enlarge(HDC dc, POINT at, RECT part) {
    int width = part.right - part.left;
    int height = part.bottom - part.top;
    StretchBlt(dc, at.x + part.left * factor, at.y + part.top * factor, width * factor,
               height * factor, easel, part.left, part.top, width, height, SRCCOPY);
}

// Three pixels of each corner show what lies beneath.
static void enlarge_rounded(HDC dc, POINT at, SIZE card) {
    enlarge(dc, at, (RECT){2, 0, card.cx - 2, 1});
    enlarge(dc, at, (RECT){1, 1, card.cx - 1, 2});
    enlarge(dc, at, (RECT){0, 2, card.cx, card.cy - 2});
    enlarge(dc, at, (RECT){1, card.cy - 2, card.cx - 1, card.cy - 1});
    enlarge(dc, at, (RECT){2, card.cy - 1, card.cx - 2, card.cy});
}

static bool is_top_of_stock(POINT at) {
    Pile *stock = game ? table()->piles[STOCK] : NULL;
    return stock && stock->count && top_card(stock)->at.x == at.x && top_card(stock)->at.y == at.y;
}

WRAPPER_FOR(draw_card, BOOL, zoom_draw_card,
            (HDC dc, int x, int y, int width, int height, int card, DWORD mode, COLORREF felt)) {
    SIZE size = {width / factor, height / factor};
    if (factor == 1 || !prepare_easel(size, felt)) {
        return next_zoom_draw_card(dc, x, y, width, height, card, mode, felt);
    }
    BOOL drawn = next_zoom_draw_card(easel, 0, 0, size.cx, size.cy, card, mode, felt);
    POINT at = {x, y};
    SetStretchBltMode(dc, COLORONCOLOR);
    if ((mode & DRAW_MODE) > DRAW_BACK) {
        enlarge(dc, at, (RECT){0, 0, size.cx, size.cy});
        return drawn;
    }
    enlarge_rounded(dc, at, size);
    // The game wipes this corner, where a higher stock has left its edge, but only pixel by pixel.
    if (is_top_of_stock(at)) {
        enlarge(dc, at, (RECT){size.cx - 2, size.cy - 2, size.cx, size.cy});
    }
    return drawn;
}

// The moving parts of a card back are drawn at fixed distances from the corner of the stock's top
// card, so that corner is scaled down, and all drawing up.
static INT_PTR GAME_CALL serve_stock(Pile *stock, int message, INT_PTR a, INT_PTR b) {
    PileProcedure procedure = ((PileKind *)stock->kind)->procedure;
    if (message != PILE_ANIMATE || factor == 1 || !stock->count) {
        return procedure(stock, message, a, b);
    }
    if (game_dc) {
        return FALSE;
    }
    POINT at = top_card(stock)->at;
    top_card(stock)->at = (POINT){at.x / factor, at.y / factor};
    game_dc = GetDC(main_window);
    magnify(game_dc, factor, 1);
    INT_PTR result = procedure(stock, message, a, b);
    if (game_dc) { // if the game has drawn, it has released it
        ReleaseDC(main_window, game_dc);
        game_dc = NULL;
    }
    top_card(stock)->at = at;
    return result;
}

void zoom_cards(int new_factor) {
    factor = new_factor;
    table()->piles[STOCK]->procedure = (void *)serve_stock;
}
