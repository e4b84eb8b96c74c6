// Keeps one unpacked piece at a time, and asks the decompressor for the next when a read needs it.
#include "patcher/media/unpacker.h"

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
