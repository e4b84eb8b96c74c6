// Turns the user's choice of patches into a plan.
#ifndef PATCHER_CHOOSE_H
#define PATCHER_CHOOSE_H

#include "patcher/availability.h"

// All zeros chooses the default patches.
typedef struct {
    Strings with;        // Besides those.
    Strings only;        // In their place.
    Strings preselected; // As `only`, but the user has not asked for them, so they give way in a
                         // conflict.
    bool all;            // Every patch that the build can have.
    Strings without;     // Whatever the rest says.
    bool has_no_default; // Even if `only` is empty.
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
