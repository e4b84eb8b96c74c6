// Our own cards. They are drawn from outlines, and so are sharp at any size.
#ifndef PATCHES_SOL_DECK_DECK_H
#define PATCHES_SOL_DECK_DECK_H

#include "patches/sol/deck/raster.h"

#include <stdbool.h>

typedef enum { EMPTY_FOUNDATION, STOCK_MAY_TURN, STOCK_IS_SPENT } EmptyPile;

// Each fills the whole of the raster's picture. `felt` is what the edge of a corner blends into.

// `card` is rank * 4 + suit. In four colours, clubs are green and diamonds blue.
void deck_draw_face(Raster *raster, int card, bool in_four_colours, Colour felt);

// Each `number` has a colour of its own, up to twelve.
void deck_draw_back(Raster *raster, int number, Colour felt);

void deck_draw_empty_pile(Raster *raster, EmptyPile pile, Colour felt);

#endif
