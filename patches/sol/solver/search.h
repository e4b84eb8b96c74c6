// Searches a game for a winning route. Trust the route only once the checker has replayed it.
#ifndef KLONDIKE_SOLVER_H
#define KLONDIKE_SOLVER_H

#include "patches/sol/solver/position.h"

#include <stddef.h>

// Working memory, reusable from deal to deal. No search affects the next one.
typedef struct KlondikeSolver KlondikeSolver;

typedef enum {
    KLONDIKE_SOLVED,
    KLONDIKE_EXHAUSTED,     // No move worth trying was left.
    KLONDIKE_OUT_OF_BUDGET, // A longer search might still win.
} KlondikeOutcome;

// The budget with which winnable_deals.h is made.
enum { KLONDIKE_TABLE_BUDGET = 175000 };

typedef enum {
    KLONDIKE_ANY_WIN,      // The most likely to succeed.
    KLONDIKE_SHORT_WIN,    // Spares clicks.
    KLONDIKE_ANY_PROGRESS, // Goes on in lost positions too, for the route that gets furthest.
} KlondikeGoal;

typedef struct {
    KlondikeGoal goal;
    int budget;                // How many positions may be stored: from 1 to the solver's budget.
    const volatile bool *stop; // If given, another thread may set it to use up the budget.
} KlondikeQuest;

// The caller provides a solver's memory, of this size, and frees it.
size_t klondike_solver_size(int budget);
KlondikeSolver *klondike_solver_in(void *memory, int budget);

// Where a win is sought and none found, the route is empty. Unless the search is stopped, the
// result depends only on the game and the quest.
KlondikeOutcome klondike_search(KlondikeSolver *solver, const KlondikeGame *game,
                                KlondikeQuest quest, KlondikeRoute *route);

#endif
