// Paints the table from its piles, off the screen first, so that nothing flickers.
#ifndef PATCHES_SOL_HELPERS_PAINTER_H
#define PATCHES_SOL_HELPERS_PAINTER_H

#include "patches/sol/piles.h"

typedef __typeof__(draw_card) DrawCard;

// The top cards of a pile, shown away from it and over all others.
typedef struct {
    int pile, count;
    POINT at[CARDS_IN_PACK];
} Lifted;

// `lifted` may be null. Once the game has been won, there is only felt.
void paint_table(HDC dc, RECT area, DrawCard *draw, const Lifted *lifted);

// The smallest rectangle that holds the lifted cards.
RECT lifted_bounds(const Lifted *lifted);

#endif
