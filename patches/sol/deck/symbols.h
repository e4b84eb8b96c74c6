// The suits' pips and the ranks' letters.
#ifndef PATCHES_SOL_DECK_SYMBOLS_H
#define PATCHES_SOL_DECK_SYMBOLS_H

#include "patches/sol/deck/path.h"

// At full size a pip is about 150 units wide and 170 high.
void draw_pip(Raster *raster, int suit, Placing placing, Colour colour);

// At full size a letter is about 90 units wide and 120 high.
void draw_rank(Raster *raster, int rank, Placing placing, Colour colour);

#endif
