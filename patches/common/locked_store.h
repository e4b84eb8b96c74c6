// Keeps records in the registry. Every change is made between store_open_slot and store_close, to
// what is stored at that moment, so running copies add to each other's work. Show no window between
// the two: the other copies are waiting. Each game's helper `store` says `needs locked-store`.
#ifndef PATCHES_COMMON_LOCKED_STORE_H
#define PATCHES_COMMON_LOCKED_STORE_H

#include "patches/common/payload.h"
#include "patches/common/stored/frame.h"

// Locks the store and reads the record in a slot, from 0. One that is damaged or too new is set
// aside and read as empty, and the player is told. If the registry cannot be used, `record` is left
// as it is, so a static one lasts for the session.
void store_open_slot(int kind, int slot, void *record);

// Writes the record that was opened, and returns whether it could. If the registry refuses, the
// player is told.
bool store_save(void);

// Deletes it.
void store_erase(void);

void store_close(void);

// The game supplies the rest.

typedef struct {
    const WCHAR *value;  // a format, for the slot from 1
    const WCHAR *untold; // holds the verdict until the player has been told, even across an exit
    int damaged, newer;  // WORD_ names
} StoredKind;

extern const StoredKind stored_kinds[];
extern const int stored_kind_count;

void stored_clear(int kind, void *record);

// How many bytes to provide for encoding it.
size_t stored_room(int kind, const void *record);

// Returns how many bytes it wrote, or 0 if a field is out of range.
size_t stored_encode(int kind, void *record, uint8_t *bytes);

// Takes any bytes. Unless they are sound, `record` is left empty.
RecordVerdict stored_decode(int kind, void *record, const uint8_t *bytes, size_t size);

#endif
