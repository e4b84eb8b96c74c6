// Decides where patched games go and what goes with them.
#ifndef PATCHER_FRONT_DESTINATION_H
#define PATCHER_FRONT_DESTINATION_H

#include "patcher/front/outputs.h"

typedef struct {
    const char *out;      // The user's file or folder, or NULL.
    const char *fallback; // The folder for when beside the input will not do; "" is the current.
    bool is_forced;       // Whatever is in the way is to be replaced.
} Destination;

// Whether the input's name may end in a suffix from an earlier run, which the output's name drops.
bool has_earlier_suffix(const Candidate *candidate);

// These add to a plan, and write nothing.

// Adds the games, their companions and the inventory's files. Sets each job's output, and adds to
// its notes.
bool plan_patched_games(Context *context, const Catalog *catalog, const Inventory *inventory,
                        Jobs jobs, Destination destination, OutputPlan *outputs);
// Adds the original that a patched candidate reverts to, under a name that no other output has.
bool plan_original(Context *context, const Candidate *candidate, Destination destination,
                   OutputPlan *outputs);

#endif
