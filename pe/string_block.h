// A resource of strings: sixteen of them, each its length and its UTF-16.
#ifndef PE_STRING_BLOCK_H
#define PE_STRING_BLOCK_H

#include "pe/resources.h"

enum { PE_BLOCK_STRINGS = 16 };

static inline PeKey pe_block_of(uint32_t string) {
    return (PeKey){.number = string / PE_BLOCK_STRINGS + 1};
}

// Of `string`, only its place in the block counts.
Bytes pe_string_in(Bytes block, uint32_t string);
// `block` may be empty.
Bytes pe_block_with(Context *context, Bytes block, uint32_t string, Bytes text);

#endif
