// A run of bytes that is read a piece at a time: in memory, in a file, or in a packed stream.
#ifndef PATCHER_MEDIA_EXTENT_H
#define PATCHER_MEDIA_EXTENT_H

#include "pe/base/context.h"

// The first member of whatever provides bytes. Reading must take no memory that it keeps.
typedef struct Device {
    bool (*read)(struct Device *device, uint64_t offset, uint8_t *out, size_t size);
} Device;

typedef struct {
    Device *device; // NULL if the bytes are in memory.
    const uint8_t *memory;
    uint64_t offset;
    uint64_t size;
} Extent;

Extent extent_of(Bytes bytes);
// These three fail if the range does not lie within the extent.
bool extent_slice(Context *context, Extent whole, uint64_t offset, uint64_t size, Extent *part);
bool extent_copy(Context *context, Extent extent, uint64_t offset, uint8_t *out, size_t size);
// Empty after an error.
Bytes extent_read(Context *context, Extent extent, uint64_t offset, size_t size);

// The ways in which an archive is damaged. They return false.
bool fail_cut_short(Context *context);
bool fail_damaged(Context *context, const char *how);
// No packer lets files overlap, and a small archive that does could take minutes to search.
bool fail_overlapping(Context *context);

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

// Hands out an extent's bytes in order.
typedef struct {
    Extent rest;
    Bytes ready;
    uint8_t buffer[16 << 10];
} ByteStream;

void byte_stream_open(ByteStream *input, Extent extent);
// Makes some bytes ready. False at the end, or after an error.
bool byte_stream_refill(Context *context, ByteStream *input);

// The next byte, or -1.
static inline int byte_stream_next(Context *context, ByteStream *input) {
    if (!input->ready.size && !byte_stream_refill(context, input)) {
        return -1;
    }
    input->ready.size--;
    return *input->ready.data++;
}

#endif
