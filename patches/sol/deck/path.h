// Draws outlines that are written much as in SVG. A card is 710 by 960 units, whatever its size in
// pixels, and (0, 0) is its middle.
//
//     M x y               starts an outline
//     L x y               a straight line
//     C x1 y1 x2 y2 x y   a cubic Bezier curve
//     O x y rx ry         an ellipse, which is an outline of its own
//     Z                   closes the outline
//     S                   closes it with its own mirror image, left for right
#ifndef PATCHES_SOL_DECK_PATH_H
#define PATCHES_SOL_DECK_PATH_H

#include "patches/sol/deck/raster.h"

enum { CARD_UNITS_WIDE = 710, CARD_UNITS_HIGH = 960 };

// Where a path's (0, 0) goes, and its size in percent. A negative size mirrors it.
typedef struct {
    int x, y, across, down;
} Placing;

#define AS_WRITTEN ((Placing){0, 0, 100, 100})

// The same on the other half of the card, which is upside down.
static inline Placing turned(Placing placing) {
    return (Placing){-placing.x, -placing.y, -placing.across, -placing.down};
}

void path_fill(Raster *raster, const char *path, Placing placing, Colour colour);

// `thickness` is in the units of the card.
void path_stroke(Raster *raster, const char *path, Placing placing, int thickness, Colour colour);

#endif
