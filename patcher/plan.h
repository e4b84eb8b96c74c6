// Turns chosen patches into a plan for one build, and says which patches a build can have.
#ifndef PATCHER_PLAN_H
#define PATCHER_PLAN_H

#include "patcher/link/input.h"

typedef LIST(const Patch *) Patches;

// `empty` is a plan without members, which says what build this is for.
bool plan_make(Context *context, const Plan *empty, Patches chosen, Plan *plan);

// What the build lacks for `patch`, or NULL if it is available. A mistake in the patch is an error,
// and so is a lack that it has on every build of the game.
const char *find_missing_name(Context *context, const Plan *empty, const Patch *patch);

// Reads the tables, and checks the user's build tables in full. Tests do that for our own.
bool load_catalog(Context *context, Sources sources, Catalog *catalog);

#endif
