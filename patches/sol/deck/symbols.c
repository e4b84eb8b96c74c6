// Pips are filled outlines, and letters are strokes of a round pen, so no font is needed.
#include "patches/sol/deck/symbols.h"

#include "patches/sol/solver/game.h"

enum { LETTER_STROKE = 20 };

static const char *const pips[KLONDIKE_SUITS] = {
    [KLONDIKE_CLUBS] = "O0 -46 38 38 O-41 18 38 38 O41 18 38 38 O0 0 20 20 "
                       "M0 0 L7 0 C7 46 14 70 34 84 L0 84 S",
    [KLONDIKE_DIAMONDS] = "M0 -88 C18 -56 42 -26 68 0 C42 26 18 56 0 88 S",
    [KLONDIKE_HEARTS] = "M0 -42 C6 -66 20 -80 39 -80 C62 -80 77 -62 77 -36 C77 4 26 38 0 86 S",
    [KLONDIKE_SPADES] = "M0 -88 C24 -46 75 -18 75 20 C75 44 59 58 41 58 C26 58 14 50 7 36 "
                        "C9 60 17 75 33 85 L0 85 S",
};

static const char *const letters[KLONDIKE_RANKS] = {
    "M-38 50 L0 -50 L38 50 M-25 21 L25 21",
    "M-31 -24 C-31 -59 31 -59 31 -23 C31 4 -28 22 -32 50 L34 50",
    "M-29 -50 L29 -50 L-3 -11 C46 -14 44 51 -1 51 C-17 51 -28 44 -33 33",
    "M18 50 L18 -50 L-37 22 L38 22",
    "M28 -50 L-23 -50 L-28 -5 C-2 -25 33 -13 33 17 C33 56 -20 60 -33 34",
    "M25 -44 C-6 -62 -33 -38 -33 14 O0 18 33 33",
    "M-33 -50 L33 -50 C10 -20 -5 14 -8 50",
    "O0 -27 27 24 O0 24 33 27",
    "M-25 44 C6 62 33 38 33 -14 O0 -18 33 33",
    ("M-36 -50 L-36 50 M25 -51 C44 -51 51 -30 51 0 C51 30 44 51 25 51 C6 51 -1 30 -1 0 "
     "C-1 -30 6 -51 25 -51"),
    "M22 -50 L22 20 C22 61 -30 61 -30 22",
    "M0 -51 C26 -51 36 -28 36 -2 C36 26 26 48 0 48 S M6 18 L40 56",
    "M-30 -50 L-30 50 M32 -50 L-30 14 M-7 -9 L36 50",
};

void draw_pip(Raster *raster, int suit, Placing placing, Colour colour) {
    path_fill(raster, pips[suit], placing, colour);
}

void draw_rank(Raster *raster, int rank, Placing placing, Colour colour) {
    path_stroke(raster, letters[rank], placing, LETTER_STROKE, colour);
}
