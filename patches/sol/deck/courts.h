// The pictures of the jacks, queens and kings.
#ifndef PATCHES_SOL_DECK_COURTS_H
#define PATCHES_SOL_DECK_COURTS_H

#include "patches/sol/deck/raster.h"

enum { JACK = 10, QUEEN, KING };

// Draws the frame and the two-headed figure in it. `colour` is that of the suit.
void draw_court(Raster *raster, int rank, int suit, Colour colour);

#endif
