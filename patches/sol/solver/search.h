// Searches a deal for a winning line. Trust the line only once the checker has replayed it.
#ifndef KLONDIKE_SOLVER_H
#define KLONDIKE_SOLVER_H

#include "patches/sol/solver/game.h"

// Working memory, reusable from deal to deal. No search affects the next one.
typedef struct KlondikeSolver KlondikeSolver;

typedef enum {
    KLONDIKE_SOLVED,
    KLONDIKE_EXHAUSTED,     // No move worth trying was left.
    KLONDIKE_OUT_OF_BUDGET, // A longer search might still win.
} KlondikeOutcome;

// The budget with which winnable_deals.h is made.
enum { KLONDIKE_TABLE_BUDGET = 175000 };

// The budget is how many positions one search may store, from 1 to KLONDIKE_MAX_BUDGET.
// Returns NULL if it is out of range or memory is short.
enum { KLONDIKE_MAX_BUDGET = 1 << 26 };
KlondikeSolver *klondike_solver_new(int budget);
void klondike_solver_free(KlondikeSolver *solver);

// The layout must be a fresh deal. The line means nothing unless the outcome is KLONDIKE_SOLVED.
// The result depends only on the rules, the layout and the budget.
KlondikeOutcome klondike_solve(KlondikeSolver *solver, KlondikeRules rules,
                               const KlondikeLayout *layout, KlondikeLine *line);

#endif
