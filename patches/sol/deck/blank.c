// The edge lies on whole pixels, which keeps it crisp at every size.
#include "patches/sol/deck/blank.h"

enum { RADIUS_PERCENT = 6, WIDTH_PER_EDGE_PIXEL = 240 };

// The points of a quarter circle, 15 degrees apart: how far each is from the sides of its square,
// in thousandths of the radius.
static const int from_side[] = {1000, 741, 500, 293, 134, 34, 0};
enum { ARC = sizeof from_side / sizeof *from_side };

static void paint_rounded(Raster *raster, int inset, int radius, Colour colour) {
    int near = inset * SUBPIXELS;
    int right = raster->picture.width * SUBPIXELS - near;
    int bottom = raster->picture.height * SUBPIXELS - near;
    Point corners[4 * ARC];
    for (int i = 0; i < ARC; i++) {
        int a = from_side[i] * radius / 1000, b = from_side[ARC - 1 - i] * radius / 1000;
        corners[i] = (Point){right - a, near + b};
        corners[ARC + i] = (Point){right - b, bottom - a};
        corners[2 * ARC + i] = (Point){near + a, bottom - b};
        corners[3 * ARC + i] = (Point){near + b, near + a};
    }
    raster_add_polygon(raster, corners, 4 * ARC);
    raster_paint(raster, colour);
}

void draw_blank(Raster *raster, Colour paper, Colour edge, Colour felt) {
    enum { BLACK = 0, FULL_BLUE = 0xff, LEAST_SHARE = FULL_BLUE / 3 };
    Picture picture = raster->picture;
    int radius = picture.width * SUBPIXELS * RADIUS_PERCENT / 100;
    int thickness = 1 + picture.width / WIDTH_PER_EDGE_PIXEL;

    // A first coat, in blue on black, measures how much of each pixel the card covers.
    for (int i = 0; i < picture.width * picture.height; i++) {
        picture.pixels[i] = BLACK;
    }
    paint_rounded(raster, 0, radius, FULL_BLUE);
    for (int i = 0; i < picture.width * picture.height; i++) {
        picture.pixels[i] = picture.pixels[i] < LEAST_SHARE ? CUT_AWAY | felt : felt;
    }
    paint_rounded(raster, 0, radius, edge);
    paint_rounded(raster, thickness, radius - thickness * SUBPIXELS, paper);
}
