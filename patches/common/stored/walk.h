// A walk over the fields of a stored record. One walk serves to encode and to decode, so the two
// cannot disagree.
#ifndef PATCHES_COMMON_STORED_WALK_H
#define PATCHES_COMMON_STORED_WALK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const uint8_t *in; // when decoding
    uint8_t *out;      // when encoding
    size_t at, end;
    uint32_t version;
    bool failed;
} Walk;

// Encodes `value` and returns it, or returns the value decoded.
uint32_t walk_bytes(Walk *walk, uint32_t value, size_t size);

// A value out of range fails the walk, and never reaches the field.
void walk_number(Walk *walk, int32_t *field, int32_t lowest, int32_t highest);

void walk_require(Walk *walk, bool holds);

// Whether decoding has taken every byte, and found nothing wrong.
bool walk_is_complete(const Walk *walk);

#endif
