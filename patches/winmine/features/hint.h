// What `hint` has worked out, for its marks on the tiles.
#ifndef PATCHES_WINMINE_FEATURES_HINT_H
#define PATCHES_WINMINE_FEATURES_HINT_H

#include "patches/winmine/odds/odds.h"

// NULL while the odds are not to be shown.
const struct odds *shown_odds(void);

// Its cell is 0 while there is none.
extern struct odds_hint shown_hint;

// While there is one: the mines that follow from the numbers that prove it.
extern bool implied_mines[ODDS_CELLS];

bool touches_number(int cell);

// Of a risk that is not certain either way, so from 1 to 99.
static inline int percent_of(int risk) {
    int percent = (risk + ODDS_CERTAIN / 200) / (ODDS_CERTAIN / 100);
    if (percent < 1) {
        return 1;
    }
    return percent > 99 ? 99 : percent;
}

#endif
