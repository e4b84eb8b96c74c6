// Keeps records in the registry, for patches that `needs store`. Every change is made between
// store_open and store_close, to what is stored at that moment, so running copies add to each
// other's work. Show no window between the two: the other copies are waiting.
#ifndef PATCHES_SOL_HELPERS_STORE_H
#define PATCHES_SOL_HELPERS_STORE_H

#include "patches/sol/rules/records.h"
#include "patches/sol/rules/saved_game.h"

// Locks the store and reads the record. One that is damaged or too new is set aside and read as
// empty, and the player is told. If the registry cannot be used, `record` is left as it is, so a
// static one lasts for the session.
void store_open(RecordKind kind, void *record);

// Likewise for one of the saved games, from 0.
void store_open_game(int slot, SavedGame *saved);

// Writes the record that was opened, and returns whether it could. If the registry refuses, the
// player is told.
bool store_save(void);

// Deletes it.
void store_erase(void);

void store_close(void);

#endif
