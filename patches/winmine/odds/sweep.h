// Puts the cells of a puzzle in an order in which few numbers are half done at any moment.
#ifndef PATCHES_WINMINE_ODDS_SWEEP_H
#define PATCHES_WINMINE_ODDS_SWEEP_H

#include "patches/winmine/odds/puzzle.h"

// A number has a slot from its first box to its last.
enum { SWEEP_SLOTS = 32 };

struct box_number {
    uint8_t slot;
    uint8_t mines;
    uint8_t room; // its cells in later boxes
};

// Covered cells that touch the same numbers, so that only their total of mines matters.
struct box {
    int size, number_count;
    uint16_t cell[NEIGHBOURS];
    struct box_number number[NEIGHBOURS];
};

struct sweep {
    int count;
    struct box box[ODDS_CELLS];
    bool is_boxed[ODDS_CELLS];
};

// Returns false if the slots are too few.
bool sweep_plan(struct sweep *sweep, const struct odds_view *puzzle);

#endif
