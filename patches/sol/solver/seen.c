// A hash table of positions. It starts small and doubles, as most searches fit the CPU's cache.
//
// Proofs rest on this, so whole keys are compared and never just hashes. The cards that have left
// their dealt place fix the columns and the talon, and with the foundations they fix the runs. An
// earlier position with the same key can do all that a later one can if it can draw to the same
// waste with no more recycles, for a recycle that is left over need not be used.
#include "patches/sol/solver/seen.h"

#include <string.h>

enum { FIRST_SLOT_COUNT = 1024, MAX_PASSES = 3 };

// A slot holds 0 or the index of an entry, counted from 1.
typedef struct KlondikeSeenEntry {
    CardSet moved;                    // The cards that have left their dealt place.
    uint16_t home;                    // The height of each foundation, in four bits.
    uint32_t waste_sizes[MAX_PASSES]; // Those met, by the number of recycles.
} Entry;

size_t klondike_seen_size(size_t capacity) {
    size_t slot_count = FIRST_SLOT_COUNT;
    while (slot_count < 2 * capacity) {
        slot_count *= 2;
    }
    return (capacity + 1) * sizeof(Entry) + slot_count * sizeof(uint32_t);
}

void klondike_seen_init(KlondikeSeen *seen, size_t capacity, void *memory) {
    seen->entries = memory;
    seen->slots = (uint32_t *)(seen->entries + capacity + 1);
}

static uint32_t *find_slot(const KlondikeSeen *seen, CardSet moved, uint16_t home) {
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = (moved * golden_ratio >> 29 ^ moved) + home;
    for (size_t i = (size_t)(hash * golden_ratio >> 32);; i++) {
        uint32_t *slot = &seen->slots[i & (seen->slot_count - 1)];
        const Entry *entry = &seen->entries[*slot];
        if (*slot == 0 || (entry->moved == moved && entry->home == home)) {
            return slot;
        }
    }
}

static void resize(KlondikeSeen *seen, size_t slot_count) {
    seen->slot_count = slot_count;
    memset(seen->slots, 0, slot_count * sizeof *seen->slots);
    for (uint32_t i = 1; i <= seen->count; i++) {
        *find_slot(seen, seen->entries[i].moved, seen->entries[i].home) = i;
    }
}

void klondike_seen_clear(KlondikeSeen *seen) {
    seen->count = 0;
    resize(seen, FIRST_SLOT_COUNT);
}

// Multiplying by ALL_CLUBS adds up the thirteen four-bit groups in the king's group.
static uint16_t foundation_heights(CardSet home) {
    unsigned heights = 0;
    for (int suit = 0; suit < KLONDIKE_SUITS; suit++) {
        CardSet sums = (home >> suit & ALL_CLUBS) * ALL_CLUBS;
        heights = heights << 4 | (unsigned)(sums >> KLONDIKE_KING * KLONDIKE_SUITS & 0xF);
    }
    return (uint16_t)heights;
}

static Entry *find_or_add(KlondikeSeen *seen, const KlondikePosition *position) {
    if (2 * (size_t)seen->count >= seen->slot_count) {
        resize(seen, 2 * seen->slot_count);
    }
    CardSet moved = moved_cards(position);
    uint16_t home = foundation_heights(position->home);
    uint32_t *slot = find_slot(seen, moved, home);
    if (*slot == 0) {
        *slot = ++seen->count;
        seen->entries[*slot] = (Entry){.moved = moved, .home = home};
    }
    return &seen->entries[*slot];
}

bool klondike_seen_add(KlondikeSeen *seen, const KlondikePuzzle *puzzle,
                       const KlondikePosition *position) {
    uint32_t *sizes = find_or_add(seen, position)->waste_sizes;
    if ((sizes[position->recycles] >> position->waste & 1) != 0) {
        return false;
    }
    int talon_size = count_cards(position->talon);
    uint32_t this_pass = klondike_waste_sizes(puzzle, position->waste, talon_size);
    uint32_t any_pass = this_pass | klondike_waste_sizes(puzzle, 0, talon_size);
    sizes[position->recycles] |= puzzle->limited ? this_pass : any_pass;
    for (int pass = position->recycles + 1; pass < MAX_PASSES; pass++) {
        sizes[pass] |= any_pass;
    }
    return true;
}
