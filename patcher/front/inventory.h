// What the files and folders that a user has given turn out to hold.
#ifndef PATCHER_FRONT_INVENTORY_H
#define PATCHER_FRONT_INVENTORY_H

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
    bool is_unread; // Likewise: it could not be looked into, and so may hold a game.
} Candidate;

// A file or folder that was given.
typedef struct {
    const char *path; // Its candidates have this very pointer as their `input`.
    const char *kind; // Of a container: "a zip archive", say. NULL for any other file.
    bool is_folder;
    bool is_disc;
    bool is_cut_short; // A folder had more programs and archives than were looked into.
    bool has_game;
    bool is_mod; // This is left for the front end to find out.
} Input;

// All that the inputs hold.
typedef struct {
    LIST(Input) inputs;
    LIST(Candidate) candidates;
    Strings files; // The paths of the files that were opened: the inputs, and those in folders.
} Inventory;

// Whether it is an original or an intact patched game.
static inline bool is_game(const Candidate *candidate) {
    return candidate->identity->state == STATE_ORIGINAL ||
           candidate->identity->state == STATE_PATCHED;
}

#endif
