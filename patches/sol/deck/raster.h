// Fills polygons with smooth edges. It uses whole numbers only, so that every machine draws the
// same pixels.
#ifndef PATCHES_SOL_DECK_RASTER_H
#define PATCHES_SOL_DECK_RASTER_H

#include "patches/sol/deck/picture.h"

// Points are measured in this many parts of a pixel.
enum { SUBPIXELS = 16 };
enum { MOST_EDGES = 4096, MOST_CROSSINGS = 256 };

typedef struct {
    int x, y;
} Point;

typedef struct {
    Point top, bottom;
    int direction; // 1 if the outline runs down here, and -1 if up
} Edge;

// It starts as zeros but for the picture, and is too large for the stack of a payload.
typedef struct {
    Picture picture;
    int edge_count;
    Edge edges[MOST_EDGES];
    struct Crossing {
        int x, direction;
    } crossings[MOST_CROSSINGS];
    int coverage[WIDEST_CARD];
} Raster;

void raster_add_polygon(Raster *raster, const Point *corners, int count);

// Adds a line with round ends.
void raster_add_line(Raster *raster, Point from, Point to, int thickness);

// Paints all that has been added, and forgets it. Where lines overlap, they are painted once.
void raster_paint(Raster *raster, Colour colour);

#endif
