// Writes and checks the frame of a stored record.
#include "patches/common/stored/frame.h"

enum { SIGNATURE_SIZE = 4, VERSION_SIZE = 4, CHECK_SIZE = 4 };

// The CRC-32 of zip and PNG.
static uint32_t crc32(const uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
    }
    return ~crc;
}

static void walk_head(Walk *walk, RecordFormat format) {
    for (int i = 0; i < SIGNATURE_SIZE; i++) {
        uint8_t letter = (uint8_t)format.signature[i];
        walk_require(walk, walk_bytes(walk, letter, 1) == letter);
    }
    walk->version = walk_bytes(walk, format.version, VERSION_SIZE);
}

Walk frame_begin(RecordFormat format, uint8_t *bytes, size_t room) {
    Walk walk = {.out = bytes, .end = room};
    walk_head(&walk, format);
    return walk;
}

size_t frame_end(Walk *walk) {
    walk_bytes(walk, crc32(walk->out, walk->at), CHECK_SIZE);
    return walk->failed ? 0 : walk->at;
}

RecordVerdict frame_open(RecordFormat format, const uint8_t *bytes, size_t size, Walk *walk) {
    if (size < FRAME_SIZE) {
        return RECORD_DAMAGED;
    }
    *walk = (Walk){.in = bytes, .end = size - CHECK_SIZE};
    walk_head(walk, format);
    Walk tail = {.in = bytes, .at = walk->end, .end = size};
    uint32_t check = walk_bytes(&tail, 0, CHECK_SIZE);
    if (walk->failed || walk->version == 0 || check != crc32(bytes, walk->end)) {
        return RECORD_DAMAGED;
    }
    return walk->version > format.version ? RECORD_NEWER : RECORD_SOUND;
}
