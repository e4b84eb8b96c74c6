// Reads or writes little-endian numbers, within bounds.
#include "patches/common/stored/walk.h"

uint32_t walk_bytes(Walk *walk, uint32_t value, size_t size) {
    if (walk->failed || size > walk->end - walk->at) {
        walk->failed = true;
        return 0;
    }
    uint32_t result = 0;
    for (size_t i = 0; i < size; i++, walk->at++) {
        uint8_t byte = (uint8_t)(value >> 8 * i);
        if (walk->out) {
            walk->out[walk->at] = byte;
        } else {
            byte = walk->in[walk->at];
        }
        result |= (uint32_t)byte << 8 * i;
    }
    return result;
}

void walk_number(Walk *walk, int32_t *field, int32_t lowest, int32_t highest) {
    int32_t value = (int32_t)walk_bytes(walk, (uint32_t)*field, 4);
    if (walk->failed || value < lowest || value > highest) {
        walk->failed = true;
    } else {
        *field = value;
    }
}

void walk_require(Walk *walk, bool holds) {
    walk->failed = walk->failed || !holds;
}

bool walk_is_complete(const Walk *walk) {
    return !walk->failed && walk->at == walk->end;
}
