// The line that hints follow from one position, step by step.
#ifndef KLONDIKE_PLAN_H
#define KLONDIKE_PLAN_H

#include "patches/sol/solver/position.h"

// All zeros is a plan that no game is on.
typedef struct {
    KlondikeGame start;
    KlondikeLine line;
} KlondikePlan;

enum { KLONDIKE_OFF_PLAN = -1 };

// Spells out the route and tidies the steps. The plan keeps as many as the checker then accepts.
// Returns whether they win.
bool klondike_make_plan(KlondikePlan *plan, const KlondikeGame *game, const KlondikeRoute *route);

// How many of the plan's steps lead to the game, or KLONDIKE_OFF_PLAN.
int klondike_steps_done(const KlondikePlan *plan, const KlondikeGame *game);

#endif
