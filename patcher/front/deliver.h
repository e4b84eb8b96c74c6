// Decides where patched games go and what goes with them, and writes them.
#ifndef PATCHER_FRONT_DELIVER_H
#define PATCHER_FRONT_DELIVER_H

#include "patcher/front/job.h"

typedef struct {
    const char *out;      // The user's file or folder, or NULL.
    const char *fallback; // The folder for when beside the input will not do; "" is the current.
} Destination;

typedef struct {
    const char *path;
    Bytes contents;
    const Job *job;
    const Find *companion; // NULL for the game itself.
} Parcel;

typedef struct {
    const char *folder; // To be made first, or NULL.
    LIST(Parcel) parcels;
} Delivery;

// Sets each job's output, and adds to its notes. It writes nothing.
bool plan_delivery(Context *context, const Catalog *catalog, const Haul *haul, Jobs jobs,
                   Destination destination, Delivery *delivery);
// The delivery of what a patched find reverts to.
bool plan_return(Context *context, const Find *find, Destination destination, Delivery *delivery);

// Fails as writing would, as far as that can be foreseen. `taken` says if `force` would help.
bool check_delivery(Context *context, const Delivery *delivery, bool force, bool *taken);
bool deliver(Context *context, const Delivery *delivery, bool force);

#endif
