// Builds a code from its lengths, and decodes the long codes a bit at a time.
#include "patcher/media/huffman.h"

#include <string.h>

static uint32_t reversed(uint32_t bits, unsigned length) {
    uint32_t result = 0;
    for (; length; length--, bits >>= 1) {
        result = result << 1 | (bits & 1);
    }
    return result;
}

// Fills every entry that starts with this code.
static void add_quick(Huffman *huffman, uint32_t bits, HuffmanCode code) {
    unsigned spare = HUFFMAN_QUICK - code.length;
    bool is_lowest = huffman->order == FIRST_BIT_LOWEST;
    uint32_t at = is_lowest ? reversed(bits, code.length) : bits << spare;
    uint32_t step = is_lowest ? 1u << code.length : 1;
    for (uint32_t i = 0; i < 1u << spare; i++) {
        huffman->quick[at + i * step] = code;
    }
}

bool huffman_build(Huffman *huffman, const uint8_t *lengths, size_t count, BitOrder order) {
    memset(huffman, 0, sizeof *huffman);
    huffman->order = order;
    for (size_t i = 0; i < count; i++) {
        huffman->counts[lengths[i]]++;
    }
    // For each length: its next code, and its next place among the symbols.
    uint32_t codes[HUFFMAN_LONGEST + 2] = {0};
    uint32_t places[HUFFMAN_LONGEST + 2] = {0};
    for (unsigned length = 1; length <= HUFFMAN_LONGEST; length++) {
        if (codes[length] + huffman->counts[length] > 1u << length) {
            return false;
        }
        codes[length + 1] = (codes[length] + huffman->counts[length]) << 1;
        places[length + 1] = places[length] + huffman->counts[length];
    }
    for (size_t i = 0; i < count; i++) {
        HuffmanCode code = {(uint16_t)i, lengths[i]};
        if (code.length) {
            huffman->symbols[places[code.length]++] = code.symbol;
        }
        if (code.length && code.length <= HUFFMAN_QUICK) {
            add_quick(huffman, codes[code.length]++, code);
        }
    }
    return true;
}

HuffmanCode huffman_search(const Huffman *huffman, uint32_t bits) {
    bits = huffman->order == FIRST_BIT_LOWEST ? reversed(bits, HUFFMAN_LONGEST) : bits;
    uint32_t first = 0;
    uint32_t place = 0;
    for (unsigned length = 1; length <= HUFFMAN_LONGEST; length++) {
        uint32_t rank = (bits >> (HUFFMAN_LONGEST - length)) - first;
        if (rank < huffman->counts[length]) {
            return (HuffmanCode){huffman->symbols[place + rank], (uint16_t)length};
        }
        place += huffman->counts[length];
        first = (first + huffman->counts[length]) << 1;
    }
    return (HuffmanCode){0};
}
