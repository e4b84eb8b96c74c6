// Takes a block of strings apart, and puts one together.
#include "pe/string_block.h"

#include "pe/base/buffer.h"

Bytes pe_string_in(Bytes block, uint32_t string) {
    for (uint32_t i = 0; i < string % PE_BLOCK_STRINGS; i++) {
        block = bytes_from(block, 2 + 2 * (uint64_t)bytes_u16(block, 0));
    }
    return bytes_slice(block, 2, 2 * (uint64_t)bytes_u16(block, 0));
}

Bytes pe_block_with(Context *context, Bytes block, uint32_t string, Bytes text) {
    Buffer out = {.context = context};
    for (uint32_t i = 0; i < PE_BLOCK_STRINGS; i++) {
        Bytes each = i == string % PE_BLOCK_STRINGS ? text : pe_string_in(block, i);
        buffer_put_number(&out, each.size / 2, 2);
        buffer_put(&out, each);
    }
    return buffer_bytes(&out);
}
