// Decides where patched games go and what goes with them, and writes them.
#ifndef PATCHER_FRONT_DESTINATION_H
#define PATCHER_FRONT_DESTINATION_H

#include "patcher/front/job.h"

typedef struct {
    const char *out;      // The user's file or folder, or NULL.
    const char *fallback; // The folder for when beside the input will not do; "" is the current.
} Destination;

typedef struct {
    const char *path;
    Bytes contents;
    const Job *job;
    const Candidate *companion; // NULL for the game itself.
} Output;

typedef struct {
    const char *folder; // To be made first, or NULL.
    LIST(Output) files;
} OutputPlan;

// Sets each job's output, and adds to its notes. It writes nothing.
bool plan_patched_games(Context *context, const Catalog *catalog, const Inventory *inventory,
                        Jobs jobs, Destination destination, OutputPlan *outputs);
// The delivery of what a patched candidate reverts to.
bool plan_original(Context *context, const Candidate *candidate, Destination destination,
                   OutputPlan *outputs);

// Fails as writing would, as far as that can be foreseen. `taken` says if `force` would help.
bool check_delivery(Context *context, const OutputPlan *outputs, bool force, bool *taken);
bool deliver(Context *context, const OutputPlan *outputs, bool force);

#endif
