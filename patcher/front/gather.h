// Collects the games, and the DLLs that they need, from the files and folders that a user gives.
#ifndef PATCHER_FRONT_GATHER_H
#define PATCHER_FRONT_GATHER_H

#include "patcher/identify/identify.h"

// A file that was given, or found inside one. It may be a game, a DLL of one, or of no use.
typedef struct {
    const char *input;
    const char *member; // Its path within the input, which may be ""; NULL if it is the input.
    const char *path;   // Both, for messages.
    bool is_in_folder;  // Whether the input is a folder.
    // Of a member that is unsupported, only the state, the problem and the game are kept.
    Identity *identity;
    bool is_likely; // If it is unsupported: the user probably meant it.
} Candidate;

// All that the inputs hold.
typedef struct {
    LIST(Candidate) candidates;
    Strings files;    // The paths of the files that were opened: the inputs, and those in folders.
    const char *kind; // What the last container was: "a zip archive", say. NULL if there was none.
    bool is_by_name;  // Whether it was searched by names.
} Inventory;

// An input that cannot be read is an error. One that is no game is only an unsupported candidate.
bool gather(Context *context, const Catalog *catalog, Strings inputs, Inventory *inventory);
// Looks only at the files in `folder` itself. One that cannot be read has nothing in it.
bool gather_nearby(Context *context, const Catalog *catalog, const char *folder,
                   Inventory *inventory);

// The names that are sought on a disc or in a folder.
Strings sought_names(Context *context, const Catalog *catalog);

#endif
