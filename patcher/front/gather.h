// Collects the games, and the DLLs that they need, from the files and folders that a user gives.
#ifndef PATCHER_FRONT_GATHER_H
#define PATCHER_FRONT_GATHER_H

#include "patcher/front/inventory.h"

// Lets a front end show how far a search has come, and end it.
typedef struct Watcher {
    // Is told of each file and folder. If it returns false, the search fails.
    bool (*goes_on)(struct Watcher *watcher, const char *input, const char *member);
} Watcher;

// All zeros will do.
typedef struct {
    const char *game; // A folder is searched until this game is found, and not just any.
    Watcher *watcher;
} GatherOptions;

// Adds one input to an inventory, which starts as all zeros. An input that cannot be read is an
// error. One that is no game is only an unsupported candidate.
bool gather(Context *context, const Catalog *catalog, const char *path, GatherOptions options,
            Inventory *inventory);
// Looks only at the files in `folder` itself. One that cannot be read has nothing in it.
bool gather_nearby(Context *context, const Catalog *catalog, const char *folder,
                   Inventory *inventory);

// The names that are sought on a disc or in a folder.
Strings sought_names(Context *context, const Catalog *catalog);

#endif
