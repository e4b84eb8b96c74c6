// What `hint` has worked out, for its marks on the tiles and its words in the footer.
#ifndef PATCHES_WINMINE_FEATURES_HINT_H
#define PATCHES_WINMINE_FEATURES_HINT_H

#include "patches/common/payload.h"
#include "patches/winmine/odds/odds.h"

// The odds number their cells. These convert between that number and a column and row.
static inline int number_of(POINT cell) {
    return cell.y * ODDS_ROW + cell.x;
}

static inline POINT cell_numbered(int number) {
    return (POINT){number % ODDS_ROW, number / ODDS_ROW};
}

extern bool odds_are_on;

// NULL while the odds are not to be shown.
const struct odds *shown_odds(void);

// Of the odds that were worked out last.
bool odds_are_exact(void);

// Its cell is 0 while there is none.
extern struct odds_hint shown_hint;

// While there is one: the mines that follow from the numbers that prove it.
extern bool implied_mines[ODDS_CELLS];

// The move that has lost the game, judged by what the player could see.
struct loss {
    int risk; // 0 while the game is not lost
    bool had_safe_move;
};
extern struct loss last_loss;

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
