// Draws what is not a face: the backs, and the marks of empty piles.
#include "patches/sol/deck/blank.h"
#include "patches/sol/deck/deck.h"
#include "patches/sol/deck/path.h"

enum { GOLD = 0xf4c035 };
enum { LATTICE_STEP = 76, LATTICE_COLUMNS = 3, LATTICE_ROWS = 5 }; // each way from the middle

static const Colour back_colours[] = {0x1f3f8f, 0xa31b2b, 0x14606b, 0x5a2a7a, 0x2b2b33, 0xb8531a,
                                      0x2a6fb5, 0x7a1f4d, 0x4d5d1f, 0x6b4423, 0x44546a, 0xb03a6e};

static Colour halfway(Colour a, Colour b) {
    return (a >> 1 & 0x7f7f7f) + (b >> 1 & 0x7f7f7f);
}

static void draw_lattice(Raster *raster, Colour colour) {
    for (int row = -LATTICE_ROWS; row <= LATTICE_ROWS; row++) {
        for (int column = -LATTICE_COLUMNS; column <= LATTICE_COLUMNS; column++) {
            Placing at = {column * LATTICE_STEP, row * (LATTICE_STEP - 4), 100, 100};
            path_fill(raster, "M0 -34 C6 -14 16 -6 36 0 C16 6 6 14 0 34 S", at, colour);
        }
    }
}

static void draw_medallion(Raster *raster, Colour ground) {
    static const char petal[] = "M0 0 C40 -30 30 -80 0 -112 S M0 0 C-40 30 -30 80 0 112 S";
    static const char side_petal[] = "M0 0 C30 -40 80 -30 112 0 C80 30 30 40 0 0";
    path_fill(raster, "O0 0 156 156", AS_WRITTEN, ground);
    path_stroke(raster, "O0 0 138 138", AS_WRITTEN, 10, GOLD);
    path_fill(raster, "M0 -34 L70 -70 L34 0 L70 70 L0 34 S", AS_WRITTEN, GOLD);
    path_fill(raster, petal, AS_WRITTEN, PAPER);
    path_fill(raster, side_petal, AS_WRITTEN, PAPER);
    path_fill(raster, side_petal, turned(AS_WRITTEN), PAPER);
    path_fill(raster, "O0 0 22 22", AS_WRITTEN, GOLD);
}

void deck_draw_back(Raster *raster, int number, Colour felt) {
    // The white margin is narrow, so that the colour shows in a column of face-down cards.
    static const char field[] = "M0 -460 L310 -460 C326 -460 335 -451 335 -435 L335 435 "
                                "C335 451 326 460 310 460 L0 460 S";
    Colour ground = back_colours[(unsigned)number % (sizeof back_colours / sizeof *back_colours)];
    draw_blank(raster, PAPER, CARD_EDGE, felt);
    path_fill(raster, field, AS_WRITTEN, ground);
    draw_lattice(raster, halfway(ground, halfway(ground, PAPER)));
    path_stroke(raster, "M0 -420 L295 -420 L295 420 L0 420 S", AS_WRITTEN, 10, GOLD);
    draw_medallion(raster, ground);
}

void deck_draw_empty_pile(Raster *raster, EmptyPile pile, Colour felt) {
    enum { MARK_STROKE = 44 };
    // On a very pale table the mark is dark, and on a very dark one the edge is light.
    enum { TOP_BITS = 0xc0c0c0 };
    bool is_pale = (felt & TOP_BITS) == TOP_BITS, is_dark = (felt & TOP_BITS) == 0;
    Colour shade = halfway(felt, 0), mark = is_pale ? shade : halfway(felt, PAPER);
    draw_blank(raster, halfway(felt, shade), is_dark ? halfway(felt, mark) : shade, felt);
    if (pile == STOCK_MAY_TURN) {
        path_stroke(raster,
                    "M160 0 C160 88 88 160 0 160 C-88 160 -160 88 -160 0 C-160 -88 -88 -160 0 -160",
                    AS_WRITTEN, MARK_STROKE, mark);
        path_fill(raster, "M-4 -244 L120 -160 L-4 -76 Z", AS_WRITTEN, mark);
    } else if (pile == STOCK_IS_SPENT) {
        path_stroke(raster, "M-130 -130 L130 130 M130 -130 L-130 130", AS_WRITTEN, MARK_STROKE,
                    mark);
    } else {
        path_stroke(raster, "M-100 140 L0 -140 L100 140 M-66 60 L66 60", AS_WRITTEN, MARK_STROKE,
                    halfway(felt, halfway(felt, mark)));
    }
}
