// A pointer-and-length view of bytes, and checked little-endian access to it.
//
// A read that does not fit yields 0 or an empty view, so a parser can read first and judge after.
// Offsets are 64-bit so that a sum of two 32-bit fields from a file cannot wrap.
#ifndef PE_BASE_BYTES_H
#define PE_BASE_BYTES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct {
    const uint8_t *data;
    size_t size;
} Bytes;

static inline Bytes bytes_of(const void *data, size_t size) {
    return (Bytes){data, size};
}

Bytes bytes_of_string(const char *string);

static inline bool bytes_has(Bytes bytes, uint64_t offset, uint64_t size) {
    return offset <= bytes.size && size <= bytes.size - offset;
}

static inline Bytes bytes_slice(Bytes bytes, uint64_t offset, uint64_t size) {
    if (size == 0 || !bytes_has(bytes, offset, size)) {
        return (Bytes){0};
    }
    return (Bytes){bytes.data + offset, (size_t)size};
}

static inline Bytes bytes_from(Bytes bytes, uint64_t offset) {
    return offset < bytes.size ? bytes_slice(bytes, offset, bytes.size - offset) : (Bytes){0};
}

static inline Bytes bytes_limit(Bytes bytes, uint64_t most) {
    return most < bytes.size ? bytes_slice(bytes, 0, most) : bytes;
}

// Unchecked, for the loops that sum a whole file.
static inline uint32_t load_u32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static inline uint8_t bytes_u8(Bytes bytes, uint64_t offset) {
    return offset < bytes.size ? bytes.data[offset] : 0;
}

uint16_t bytes_u16(Bytes bytes, uint64_t offset);
uint32_t bytes_u32(Bytes bytes, uint64_t offset);
uint64_t bytes_u64(Bytes bytes, uint64_t offset);
// Reads a number of 1 to 8 bytes.
uint64_t bytes_number(Bytes bytes, uint64_t offset, size_t width);
// The string at `offset`, or NULL if no terminator follows within `most` bytes.
const char *bytes_string(Bytes bytes, uint64_t offset, size_t most);

bool bytes_equal(Bytes a, Bytes b);
bool bytes_start_with(Bytes bytes, Bytes start);
bool bytes_are_zero(Bytes bytes);

void store_number(uint8_t *at, uint64_t value, size_t width);
void store_bytes(uint8_t *at, Bytes bytes);

uint64_t align_up(uint64_t value, uint64_t unit);
bool ranges_overlap(uint64_t a, uint64_t a_size, uint64_t b, uint64_t b_size);

#endif
