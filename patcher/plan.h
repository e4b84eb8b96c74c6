// Turns chosen patches into a plan for one build.
#ifndef PATCHER_PLAN_H
#define PATCHER_PLAN_H

#include "patcher/link/input.h"

typedef LIST(const Patch *) Patches;

// `empty` is a plan without members, which says what build this is for.
bool plan_make(Context *context, const Plan *empty, Patches chosen, Plan *plan);

#endif
