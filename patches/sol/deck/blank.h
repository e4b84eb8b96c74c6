// The rounded rectangle on which every card is drawn.
#ifndef PATCHES_SOL_DECK_BLANK_H
#define PATCHES_SOL_DECK_BLANK_H

#include "patches/sol/deck/raster.h"

// Starts a card with a thin `edge` around its `paper`.
void draw_blank(Raster *raster, Colour paper, Colour edge, Colour felt);

#endif
