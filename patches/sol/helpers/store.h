// Keeps Solitaire's records in the registry, for patches that `needs store`. locked_store.h has the
// rules, and the calls that save, erase and close.
#ifndef PATCHES_SOL_HELPERS_STORE_H
#define PATCHES_SOL_HELPERS_STORE_H

#include "patches/common/locked_store.h"
#include "patches/sol/rules/records.h"
#include "patches/sol/rules/saved_game.h"

// Locks the store, and reads a record of which there is only one.
void store_open(RecordKind kind, void *record);

// Likewise for one of the saved games, from 0.
void store_open_game(int slot, SavedGame *saved);

#endif
