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

// Makes room for `capacity` positions. Returns false if memory is short; free it either way.
bool klondike_seen_init(KlondikeSeen *seen, size_t capacity);
void klondike_seen_free(KlondikeSeen *seen);
void klondike_seen_clear(KlondikeSeen *seen);

// Adds the position and returns true, unless an earlier one was at least as good: it had the
// same cards in play and could have drawn to the same waste with no more recycles.
bool klondike_seen_add(KlondikeSeen *seen, const KlondikePuzzle *puzzle,
                       const KlondikePosition *position);

#endif
