// Searches a game for a winning route. Trust the route only once the checker has replayed it.
// The search is complete: if it runs out of positions, the game is lost.
#ifndef KLONDIKE_SOLVER_H
#define KLONDIKE_SOLVER_H

#include "patches/sol/solver/position.h"

#include <stddef.h>

// Working memory, reusable from deal to deal. No search affects the next one.
typedef struct KlondikeSolver KlondikeSolver;

typedef enum {
    KLONDIKE_SOLVED,
    KLONDIKE_LOST,          // This is a proof: no series of legal moves wins.
    KLONDIKE_OUT_OF_BUDGET, // A longer search might still win.
} KlondikeOutcome;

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
