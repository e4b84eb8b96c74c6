// A set of patches for one build, closed under `needs`, as one list of steps.
#ifndef PATCHER_PLAN_H
#define PATCHER_PLAN_H

#include "patcher/tables/catalog.h"

typedef struct {
    const Catalog *catalog;
    const Build *build;
    Strings patches; // Sorted, and without helpers.
    Steps steps; // By patch name and then by line, whatever order the patches were asked for in.
} Plan;

// Every name must be a patch of the build's game.
bool plan_make(Context *context, const Catalog *catalog, const Build *build, Strings names,
               Plan *plan);

// The first step of that kind and name, or NULL.
const Step *plan_find(const Plan *plan, StepKind kind, const char *name);

bool strings_hold(Strings strings, const char *string);

#endif
