// Checked access to views of bytes.
#include "pe/base/bytes.h"

#include <string.h>

Bytes bytes_of_string(const char *string) {
    return bytes_of(string, strlen(string));
}

uint64_t bytes_number(Bytes bytes, uint64_t offset, size_t width) {
    Bytes field = bytes_slice(bytes, offset, width);
    uint64_t value = 0;
    for (size_t i = field.size; i > 0; i--) {
        value = value << 8 | field.data[i - 1];
    }
    return value;
}

uint16_t bytes_u16(Bytes bytes, uint64_t offset) {
    return (uint16_t)(bytes_has(bytes, offset, 2) ? bytes.data[offset] | bytes.data[offset + 1] << 8
                                                  : 0);
}

uint32_t bytes_u32(Bytes bytes, uint64_t offset) {
    return bytes_has(bytes, offset, 4) ? load_u32(bytes.data + offset) : 0;
}

uint64_t bytes_u64(Bytes bytes, uint64_t offset) {
    return bytes_number(bytes, offset, 8);
}

const char *bytes_string(Bytes bytes, uint64_t offset, size_t most) {
    Bytes rest = bytes_limit(bytes_from(bytes, offset), most);
    return rest.size && memchr(rest.data, 0, rest.size) ? (const char *)rest.data : NULL;
}

bool bytes_equal(Bytes a, Bytes b) {
    return a.size == b.size && (a.size == 0 || memcmp(a.data, b.data, a.size) == 0);
}

bool bytes_start_with(Bytes bytes, Bytes start) {
    return bytes_equal(bytes_limit(bytes, start.size), start);
}

bool bytes_are_zero(Bytes bytes) {
    for (size_t i = 0; i < bytes.size; i++) {
        if (bytes.data[i]) {
            return false;
        }
    }
    return true;
}

void store_number(uint8_t *at, uint64_t value, size_t width) {
    for (size_t i = 0; i < width; i++) {
        at[i] = (uint8_t)(value >> 8 * i);
    }
}

void store_bytes(uint8_t *at, Bytes bytes) {
    if (bytes.size) {
        memcpy(at, bytes.data, bytes.size);
    }
}

uint64_t align_up(uint64_t value, uint64_t unit) {
    return (value + unit - 1) / unit * unit;
}

bool ranges_overlap(uint64_t a, uint64_t a_size, uint64_t b, uint64_t b_size) {
    if (!a_size || !b_size) {
        return false;
    }
    return a < b ? b - a < a_size : a - b < b_size;
}
