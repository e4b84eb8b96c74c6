// A view with all that is settled taken out. It has only covered cells and numbers, which say how
// many mines they still lack, and `mines` counts those that are left.
#ifndef PATCHES_WINMINE_ODDS_PUZZLE_H
#define PATCHES_WINMINE_ODDS_PUZZLE_H

#include "patches/winmine/odds/odds.h"

enum { NEIGHBOURS = 8 };

// The distances from a cell to its neighbours, ascending.
extern const int8_t odds_around[NEIGHBOURS];

static inline bool is_number(const struct odds_view *view, int cell) {
    return view->cell[cell] < ODDS_COVERED;
}

static inline bool is_covered(const struct odds_view *view, int cell) {
    return view->cell[cell] == ODDS_COVERED;
}

int covered_around(const struct odds_view *view, int cell);
bool are_neighbours(int cell, int other);

// Takes out the known cells, and the numbers with nothing covered beside them.
void puzzle_from_view(struct odds_view *puzzle, const struct odds_view *view);

// Takes out, too, every cell of which the odds are certain.
void puzzle_from_odds(struct odds_view *puzzle, const struct odds_view *view,
                      const struct odds *odds);

// Each takes out what it can prove, and sets the chance of those cells.
void settle_by_single_numbers(struct odds_view *puzzle, struct odds *odds);
void settle_by_pairs_and_count(struct odds_view *puzzle, struct odds *odds);

#endif
