// Remembers which positions a search has met, so that it meets nothing twice.
#ifndef KLONDIKE_SEEN_H
#define KLONDIKE_SEEN_H

#include "patches/sol/solver/position.h"

#include <stddef.h>

typedef struct {
    struct KlondikeSeenEntry *entries;
    uint32_t *slots;
    size_t slot_count;
    uint32_t count;
} KlondikeSeen;

// How many bytes `capacity` positions need. The caller provides them, and then clears the table.
size_t klondike_seen_size(size_t capacity);
void klondike_seen_init(KlondikeSeen *seen, size_t capacity, void *memory);
void klondike_seen_clear(KlondikeSeen *seen);

// Adds the position and returns true, unless an earlier one was at least as good: it had the
// same cards in play and could have drawn to the same waste with no more recycles.
bool klondike_seen_add(KlondikeSeen *seen, const KlondikePuzzle *puzzle,
                       const KlondikePosition *position);

#endif
