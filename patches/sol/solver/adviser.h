// Says what to do next in a game, and whether it can be won. It sees the face-down cards.
#ifndef KLONDIKE_ADVISER_H
#define KLONDIKE_ADVISER_H

#include "patches/sol/solver/decide.h"
#include "patches/sol/solver/plan.h"
#include "patches/sol/solver/polish.h"

// The solver that an adviser is given must have this budget.
enum { KLONDIKE_ADVICE_BUDGET = KLONDIKE_BUDGET };

// The values are those of the global `outlook`.
typedef enum {
    KLONDIKE_NO_ANSWER,
    KLONDIKE_CAN_BE_WON,   // The checker has replayed a win that starts with the step.
    KLONDIKE_NO_WIN_FOUND, // The step starts the line that got furthest. See is_proven_lost.
    KLONDIKE_NO_MOVE_LEFT, // As klondike_is_stuck says.
} KlondikeOutlook;

typedef struct {
    KlondikeOutlook outlook;
    bool is_proven_lost; // No series of legal moves wins. Always so with KLONDIKE_NO_MOVE_LEFT.
    bool has_step;
    KlondikeStep step;
} KlondikeAdvice;

// Starts as all zeros, and then serves any number of games. It keeps to a plan for as long as the
// player does, so that following its advice never goes in a circle or moves a card twice in a row.
typedef struct {
    KlondikePlan winning;
    KlondikeRoute last_win; // What `winning` was made from.
    KlondikePlan furthest;  // For a game in which no win was found.
    int lost_from;          // The step of that plan at which a loss was proven, if any.
    KlondikeRoute found, best;
    KlondikeBench bench;
} KlondikeAdviser;

// If `stop` is given and another thread sets it, this returns soon, with advice that means nothing.
KlondikeAdvice klondike_advise(KlondikeAdviser *adviser, KlondikeSolver *solver,
                               const KlondikeGame *game, const volatile bool *stop);

#endif
