// Identifies the programs that a search finds, and adds those worth keeping to an inventory.
#ifndef PATCHER_FRONT_CANDIDATES_H
#define PATCHER_FRONT_CANDIDATES_H

#include "patcher/front/inventory.h"
#include "patcher/media/folder.h"

// The state of the search through one input.
typedef struct {
    FolderSearcher folder; // First, so that its functions can find the rest.
    Context *context;
    const Catalog *catalog;
    const char *wanted_game; // These two may be NULL.
    struct Watcher *watcher;
    Inventory *inventory;
    Input input;
    size_t held;           // The size of the programs that have been kept.
    size_t other_programs; // How many of the two kinds have been kept that the user hardly meant.
    size_t unread_files;
    Index folders; // The ids of those that have been listed.
} Gatherer;

// `candidate` has all but its paths. `member` is NULL for the input itself.
bool add_candidate(Gatherer *gatherer, const char *member, Candidate candidate);
// Adds the input itself as an unsupported candidate.
bool refuse_input(Gatherer *gatherer, const char *problem);

// These two are a Searcher's `found` and `missed`.
bool add_program(Searcher *searcher, const char *member, Bytes program, bool is_self_extractor);
bool add_miss(Searcher *searcher, const char *member, const char *why, Miss miss);

// These two give NULL after an error.
Identity *identify_file(const Gatherer *gatherer, Bytes file);
Identity *unsupported_identity(Context *context, const char *problem, const Game *similar_game);
// Whether it is neither a game nor the DLL of one.
bool is_of_no_use(const Identity *identity);

#endif
