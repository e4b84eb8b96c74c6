// Says which patches a build can have.
#ifndef PATCHER_AVAILABILITY_H
#define PATCHER_AVAILABILITY_H

#include "patcher/plan.h"

typedef struct {
    const char *lack; // What the build lacks for the patch, or NULL if the patch is available.
    // The error and its line, if no build has the name that is lacking. The patch then fits another
    // build only because its object for that processor is different, and most likely out of date.
    const char *mistake;
} Fit;

// Any other mistake in the patch is an error, and so is a lack that it has on every build.
Fit check_fit(Context *context, const Plan *empty, const Patch *patch);
// Gives just the lack.
const char *find_missing_name(Context *context, const Plan *empty, const Patch *patch);

#endif
