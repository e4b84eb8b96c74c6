// Checked access to extents, and the device that a decompressor becomes.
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

static void rewind_unpacker(Unpacker *unpacker) {
    unpacker->position = 0;
    unpacker->piece = (Bytes){0};
    unpacker->restart(unpacker);
}

bool spend_allowance(Context *context, uint64_t *allowance, uint64_t size) {
    // A small piece costs as much to start as a larger one.
    uint64_t cost = size + 1024;
    *allowance -= cost < *allowance ? cost : *allowance;
    if (!*allowance) {
        return fail_damaged(context, "it unpacks without end");
    }
    return true;
}

static bool advance(Unpacker *unpacker) {
    unpacker->position += unpacker->piece.size;
    unpacker->piece = unpacker->next(unpacker);
    if (failed(unpacker->context) || !unpacker->piece.size) {
        // Whoever reads on must meet the same error, and no half-made piece.
        unpacker->position = UINT64_MAX;
        return fail_cut_short(unpacker->context);
    }
    return spend_allowance(unpacker->context, unpacker->allowance, unpacker->piece.size);
}

static bool read_unpacked(Device *device, uint64_t offset, uint8_t *out, size_t size) {
    Unpacker *unpacker = (Unpacker *)device;
    if (offset < unpacker->position) {
        rewind_unpacker(unpacker);
    }
    while (size) {
        Bytes part = bytes_limit(bytes_from(unpacker->piece, offset - unpacker->position), size);
        store_bytes(out, part);
        out += part.size;
        offset += part.size;
        size -= part.size;
        if (size && !advance(unpacker)) {
            return false;
        }
    }
    return true;
}

Extent unpacked_extent(Unpacker *unpacker, uint64_t size) {
    unpacker->device.read = read_unpacked;
    rewind_unpacker(unpacker);
    return (Extent){.device = &unpacker->device, .size = size};
}

void byte_stream_open(ByteStream *input, Extent extent) {
    input->rest = extent;
    input->ready = (Bytes){0};
}

bool byte_stream_refill(Context *context, ByteStream *input) {
    Extent *rest = &input->rest;
    size_t size = rest->size < sizeof input->buffer ? (size_t)rest->size : sizeof input->buffer;
    if (!size || !extent_copy(context, *rest, 0, input->buffer, size)) {
        return false;
    }
    input->ready = bytes_of(input->buffer, size);
    rest->offset += size;
    rest->size -= size;
    return true;
}
