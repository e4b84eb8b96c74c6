// What the linker is given: the patches for one build, with all that they need.
#ifndef PATCHER_LINK_INPUT_H
#define PATCHER_LINK_INPUT_H

#include "patcher/tables/catalog.h"

typedef struct {
    const Patch *patch;
    LIST(Step) steps;    // Less the `with` lines whose patch is not in.
    LIST(Step) left_out; // The lines for other builds that have none like them for this one.
    LIST(size_t) needs;  // The members that its `needs` and `with` lines name, by position.
    LIST(size_t) brings; // Likewise those that are in the plan because of it.
} Member;

typedef struct {
    const Catalog *catalog;
    const Build *build;
    const Places *places;
    LIST(Member) members; // By name, whatever order the patches were asked for in.
} Plan;

// Takes a flag for each member, and also sets those of the members that bring a flagged one along.
// Returns the names of the flagged patches that a user can choose: to be rid of the members that
// were flagged at first, all of these must be left out.
Strings flag_dependents(Context *context, const Plan *plan, bool *flags);

#endif
