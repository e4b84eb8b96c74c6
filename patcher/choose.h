// Turns the user's choice of patches into a plan.
#ifndef PATCHER_CHOOSE_H
#define PATCHER_CHOOSE_H

#include "patcher/availability.h"

// All zeros chooses the default patches.
typedef struct {
    Strings with; // These come as well as the default patches.
    Strings only; // These come instead of them.
    // As `only`, but the user has not asked for these, so they give way in a conflict.
    Strings preselected;
    bool all;            // Every patch that the build can have.
    Strings without;     // These are left out, whatever the rest says.
    bool has_no_default; // There are no default patches, even if `only` is empty.
} Choice;

typedef struct {
    Plan plan;
    Strings patches;   // The plan's, less the helpers.
    Strings skipped;   // Those that would have come unasked, but are unavailable.
    Strings displaced; // Likewise, but they conflict with another patch.
    Strings notes;
    bool is_wrong; // After an error: the choice is at fault, and no table.
    bool is_empty; // Its fault is that it leaves no patch.
} Chosen;

// `empty` is as for plan_make.
bool choose(Context *context, const Plan *empty, Choice choice, Chosen *chosen);

#endif
