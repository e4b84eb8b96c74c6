// A rule set is a kind of scoring together with a draw count, as one number. Stored records hold
// these numbers, so they never change.
#ifndef PATCHES_SOL_RULES_RULE_SET_H
#define PATCHES_SOL_RULES_RULE_SET_H

#include "patches/sol/solver/game.h"

enum {
    STANDARD_DRAW_ONE,
    STANDARD_DRAW_THREE,
    VEGAS_DRAW_ONE,
    VEGAS_DRAW_THREE,
    UNSCORED_DRAW_ONE,
    UNSCORED_DRAW_THREE,
    RULE_SET_COUNT
};

// `scoring` is a Scoring, as in sol.h.
static inline int rule_set_of(int scoring, int draw_count) {
    return scoring * 2 + (draw_count == 3 ? 1 : 0);
}

static inline int rule_set_scoring(int rule_set) {
    return rule_set / 2;
}

static inline int rule_set_draw_count(int rule_set) {
    return rule_set % 2 ? 3 : 1;
}

// Scoring matters to the solver only because Vegas limits the passes through the stock.
static inline KlondikeRules rule_set_for_solver(int rule_set) {
    static const KlondikeRules rules[RULE_SET_COUNT] = {
        [STANDARD_DRAW_ONE] = KLONDIKE_DRAW1, [STANDARD_DRAW_THREE] = KLONDIKE_DRAW3,
        [VEGAS_DRAW_ONE] = KLONDIKE_VEGAS1,   [VEGAS_DRAW_THREE] = KLONDIKE_VEGAS3,
        [UNSCORED_DRAW_ONE] = KLONDIKE_DRAW1, [UNSCORED_DRAW_THREE] = KLONDIKE_DRAW3,
    };
    return rules[rule_set];
}

#endif
