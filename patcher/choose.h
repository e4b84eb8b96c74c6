// Turns the user's choice of patches into a plan, and says which patches a build can have.
#ifndef PATCHER_CHOOSE_H
#define PATCHER_CHOOSE_H

#include "patcher/plan.h"

typedef struct {
    Strings with;
    Strings without;
    Strings only;
    bool all;
} Choice;

// `skipped` gets the patches that would have come unasked, but are unavailable.
bool choose(Context *context, const Catalog *catalog, const Build *build, Choice choice, Plan *plan,
            Strings *skipped);

// What `build` lacks for `patch`, or NULL if it is available. A fault in the patch is an error.
const char *find_lack(Context *context, const Catalog *catalog, const Build *build,
                      const Patch *patch);

// A patch that fits no build has a mistake in it. Fails with the likeliest one.
bool check_patch(Context *context, const Catalog *catalog, const Patch *patch);

#endif
