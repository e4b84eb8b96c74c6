// Decides whether a game can be won. The table of deals and the hints both rest on this.
#ifndef KLONDIKE_DECIDE_H
#define KLONDIKE_DECIDE_H

#include "patches/sol/solver/search.h"

// The budget that the solver must have. The 32-bit game uses it up in two or three seconds.
enum { KLONDIKE_BUDGET = 800000 };

// Sets the route if the game is solved. `stop` may be NULL, and is used as in a KlondikeQuest.
KlondikeOutcome klondike_decide(KlondikeSolver *solver, const KlondikeGame *game,
                                const volatile bool *stop, KlondikeRoute *route);

#endif
