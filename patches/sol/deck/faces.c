// Lays out the face of a card: its two indices, and its pips or picture.
#include "patches/sol/deck/blank.h"
#include "patches/sol/deck/courts.h"
#include "patches/sol/deck/deck.h"
#include "patches/sol/deck/symbols.h"
#include "patches/sol/solver/game.h"

enum { TEN = 9 };
enum { BLACK = 0x14141a, RED = 0xd0121f, GREEN = 0x0b7a32, BLUE = 0x1556c8 };

// The columns and rows on which pips stand. Those below the middle are upside down.
enum { SIDE = 132, TOP = -300, UPPER_THIRD = -100, ABOVE_MIDDLE = -150, BETWEEN_TOP_ROWS = -200 };

enum { USUAL_PIP = 96, CROWDED_PIP = 84 }; // in percent

// The pips that a card has. Each but the last three is repeated on the lower half.
enum {
    TOP_ONE = 1,
    TOP_PAIR = 2,
    UPPER_PAIR = 4,
    HIGH_ONE = 8,
    ONE_ABOVE_MIDDLE = 16,
    ONE_BELOW_MIDDLE = 32,
    MIDDLE_ONE = 64,
    MIDDLE_PAIR = 128,
};

static const int layouts[JACK] = {
    [1] = TOP_ONE,
    [2] = TOP_ONE | MIDDLE_ONE,
    [3] = TOP_PAIR,
    [4] = TOP_PAIR | MIDDLE_ONE,
    [5] = TOP_PAIR | MIDDLE_PAIR,
    [6] = TOP_PAIR | MIDDLE_PAIR | ONE_ABOVE_MIDDLE,
    [7] = TOP_PAIR | MIDDLE_PAIR | ONE_ABOVE_MIDDLE | ONE_BELOW_MIDDLE,
    [8] = TOP_PAIR | UPPER_PAIR | MIDDLE_ONE,
    [9] = TOP_PAIR | UPPER_PAIR | HIGH_ONE,
};

static const struct {
    int group, x, y;
    bool is_repeated;
} spots[] = {
    {TOP_ONE, 0, TOP, true},
    {TOP_PAIR, -SIDE, TOP, true},
    {TOP_PAIR, SIDE, TOP, true},
    {UPPER_PAIR, -SIDE, UPPER_THIRD, true},
    {UPPER_PAIR, SIDE, UPPER_THIRD, true},
    {HIGH_ONE, 0, BETWEEN_TOP_ROWS, true},
    {ONE_ABOVE_MIDDLE, 0, ABOVE_MIDDLE, false},
    {ONE_BELOW_MIDDLE, 0, -ABOVE_MIDDLE, false},
    {MIDDLE_ONE, 0, 0, false},
    {MIDDLE_PAIR, -SIDE, 0, false},
    {MIDDLE_PAIR, SIDE, 0, false},
};

static void draw_pips(Raster *raster, int rank, int suit, Colour colour) {
    for (unsigned i = 0; i < sizeof spots / sizeof *spots; i++) {
        if (!(layouts[rank] & spots[i].group)) {
            continue;
        }
        int size = layouts[rank] & UPPER_PAIR ? CROWDED_PIP : USUAL_PIP;
        if (spots[i].y > 0) {
            size = -size;
        }
        Placing placing = {spots[i].x, spots[i].y, size, size};
        draw_pip(raster, suit, placing, colour);
        if (spots[i].is_repeated) {
            draw_pip(raster, suit, turned(placing), colour);
        }
    }
}

// The ace of spades is the largest, as in any pack.
static void draw_ace(Raster *raster, int suit, Colour colour) {
    if (suit != KLONDIKE_SPADES) {
        draw_pip(raster, suit, (Placing){0, 0, 210, 210}, colour);
        return;
    }
    draw_pip(raster, suit, (Placing){0, 0, 280, 280}, colour);
    path_stroke(raster,
                "M0 -170 C40 -105 165 -30 165 56 C165 95 142 118 114 118 C70 118 40 80 0 20 S",
                AS_WRITTEN, 9, PAPER);
}

// The rank is as large as the strip that shows of a card in a column. The suit stands beside it in
// that strip, and below it in the one that shows of a fanned card.
static void draw_indices(Raster *raster, int rank, int suit, Colour colour) {
    Placing letter = {-285, -396, 114, 114};
    Placing pip_below = {-283, -252, 64, 64}, pip_beside = {285, -398, 64, 64};
    if (rank == TEN) {
        letter.x += 7;
    }
    draw_rank(raster, rank, letter, colour);
    draw_rank(raster, rank, turned(letter), colour);
    draw_pip(raster, suit, pip_below, colour);
    draw_pip(raster, suit, turned(pip_below), colour);
    draw_pip(raster, suit, pip_beside, colour);
}

void deck_draw_face(Raster *raster, int card, bool in_four_colours, Colour felt) {
    static const Colour two_colours[KLONDIKE_SUITS] = {BLACK, RED, RED, BLACK};
    static const Colour four_colours[KLONDIKE_SUITS] = {GREEN, BLUE, RED, BLACK};
    int rank = card / KLONDIKE_SUITS, suit = card % KLONDIKE_SUITS;
    Colour colour = in_four_colours ? four_colours[suit] : two_colours[suit];
    draw_blank(raster, PAPER, CARD_EDGE, felt);
    if (rank == KLONDIKE_ACE) {
        draw_ace(raster, suit, colour);
    } else if (rank < JACK) {
        draw_pips(raster, rank, suit, colour);
    } else {
        draw_court(raster, rank, suit, colour);
    }
    draw_indices(raster, rank, suit, colour);
}
