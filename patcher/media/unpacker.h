// Makes an extent of a packed stream, and limits how much a search may unpack.
#ifndef PATCHER_MEDIA_UNPACKER_H
#define PATCHER_MEDIA_UNPACKER_H

#include "patcher/media/extent.h"

// Counts bytes against the most that a search may handle, and fails once that is used up.
bool spend_allowance(Context *context, uint64_t *allowance, uint64_t size);

// A packed stream, as a device. It reads forward, and to go back starts again.
typedef struct Unpacker {
    Device device;
    Context *context;
    uint64_t *allowance; // How much more may be unpacked, by all streams together.
    void (*restart)(struct Unpacker *unpacker);
    // The next piece, which lasts until the one after. Empty at the end, or after an error.
    Bytes (*next)(struct Unpacker *unpacker);
    uint64_t position; // Of `piece`.
    Bytes piece;
} Unpacker;

// `unpacker` has its context, allowance and two functions set.
Extent unpacked_extent(Unpacker *unpacker, uint64_t size);

#endif
