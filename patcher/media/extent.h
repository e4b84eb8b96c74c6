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

#endif
