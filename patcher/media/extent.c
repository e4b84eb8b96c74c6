// Checked access to extents.
#include "patcher/media/extent.h"

bool fail_cut_short(Context *context) {
    return fail(context, STATUS_UNSUPPORTED,
                "It is truncated: it describes more than it holds. Copy or download it again.");
}

bool fail_damaged(Context *context, const char *how) {
    return fail(context, STATUS_UNSUPPORTED, "It is damaged: %s. Copy or download it again.", how);
}

bool fail_overlapping(Context *context) {
    return fail_damaged(context, "its files overlap each other");
}

Extent extent_of(Bytes bytes) {
    return (Extent){.memory = bytes.data, .size = bytes.size};
}

bool extent_slice(Context *context, Extent whole, uint64_t offset, uint64_t size, Extent *part) {
    *part = (Extent){0};
    if (offset > whole.size || size > whole.size - offset) {
        return fail_cut_short(context);
    }
    *part = (Extent){
        .device = whole.device,
        .memory = whole.memory,
        .offset = whole.offset + offset,
        .size = size,
    };
    return !failed(context);
}

bool extent_copy(Context *context, Extent extent, uint64_t offset, uint8_t *out, size_t size) {
    Extent part;
    if (!extent_slice(context, extent, offset, size, &part) || !size) {
        return !failed(context);
    }
    if (part.device) {
        return part.device->read(part.device, part.offset, out, size);
    }
    store_bytes(out, bytes_of(part.memory + part.offset, size));
    return true;
}

Bytes extent_read(Context *context, Extent extent, uint64_t offset, size_t size) {
    Extent part;
    if (!extent_slice(context, extent, offset, size, &part) || !size) {
        return (Bytes){0};
    }
    if (!part.device) {
        return bytes_of(part.memory + part.offset, size);
    }
    uint8_t *out = allocate_raw(context, size);
    return out && extent_copy(context, part, 0, out, size) ? bytes_of(out, size) : (Bytes){0};
}
