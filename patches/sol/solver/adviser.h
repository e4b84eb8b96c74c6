// Says what to do next in a game, and whether it can be won. It sees the face-down cards.
#ifndef KLONDIKE_ADVISER_H
#define KLONDIKE_ADVISER_H

#include "patches/sol/solver/polish.h"
#include "patches/sol/solver/search.h"

// The solver that an adviser is given must have this budget.
enum { KLONDIKE_ADVICE_BUDGET = 400000 };

// The values are those of the global `outlook`.
typedef enum {
    KLONDIKE_NO_ANSWER,
    KLONDIKE_CAN_BE_WON,   // The checker has replayed a win that starts with the step.
    KLONDIKE_NO_WIN_FOUND, // The step starts the line that got furthest. This is no proof.
    KLONDIKE_NO_MOVE_LEFT, // As klondike_is_stuck says.
} KlondikeOutlook;

typedef struct {
    KlondikeOutlook outlook;
    bool is_proven_lost;
    bool has_step;
    KlondikeStep step;
} KlondikeAdvice;

// Starts as all zeros, and then serves any number of games. It remembers its routes and leaves one
// only for a better, so that following its advice never goes in a circle.
typedef struct {
    KlondikeRoute winning, promising;
    int last_worth;
    KlondikeRoute found;
    KlondikeBench bench;
} KlondikeAdviser;

// If `stop` is given and another thread sets it, this returns soon, with advice that means nothing.
KlondikeAdvice klondike_advise(KlondikeAdviser *adviser, KlondikeSolver *solver,
                               const KlondikeGame *game, const volatile bool *stop);

#endif
