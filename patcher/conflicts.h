// Settles conflicts between patches. Two patches conflict if a `conflicts` line says so, or if they
// set the same string, resource, colour or supplied function.
#ifndef PATCHER_CONFLICTS_H
#define PATCHER_CONFLICTS_H

#include "patcher/plan.h"

typedef struct {
    Patches patches;   // Those that are wanted. The displaced ones are taken out.
    Strings named;     // Those that the user has asked for by name, which are never displaced.
    Strings displaced; // Those that were left out.
    Strings notes;
} Settlement;

// As plan_make. A conflict between two named patches is an error.
bool plan_without_conflicts(Context *context, const Plan *empty, Settlement *settlement,
                            Plan *plan);

#endif
