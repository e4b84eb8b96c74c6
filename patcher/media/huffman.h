// The canonical Huffman codes of deflate and LZX: shorter codes come first, and codes of one length
// are in the order of their symbols.
#ifndef PATCHER_MEDIA_HUFFMAN_H
#define PATCHER_MEDIA_HUFFMAN_H

#include "pe/base/bytes.h"

enum { HUFFMAN_LONGEST = 16, HUFFMAN_QUICK = 10, HUFFMAN_MOST_SYMBOLS = 656 };

typedef struct {
    uint16_t symbol;
    uint16_t length; // 0 if the bits are no code.
} HuffmanCode;

// Which end of a number has the bit that was read first.
typedef enum { FIRST_BIT_LOWEST, FIRST_BIT_HIGHEST } BitOrder;

typedef struct {
    BitOrder order;
    uint16_t counts[HUFFMAN_LONGEST + 1];
    uint16_t symbols[HUFFMAN_MOST_SYMBOLS];
    HuffmanCode quick[1 << HUFFMAN_QUICK]; // By the first bits, for the codes that fit in them.
} Huffman;

// A length of 0 means that the symbol has no code. False if there are more codes than can exist.
bool huffman_build(Huffman *huffman, const uint8_t *lengths, size_t count, BitOrder order);

HuffmanCode huffman_search(const Huffman *huffman, uint32_t bits);

// The code that the next 16 bits start with.
static inline HuffmanCode huffman_decode(const Huffman *huffman, uint32_t bits, BitOrder order) {
    HuffmanCode code =
        huffman->quick[order == FIRST_BIT_LOWEST ? bits & ((1 << HUFFMAN_QUICK) - 1)
                                                 : bits >> (HUFFMAN_LONGEST - HUFFMAN_QUICK)];
    return code.length ? code : huffman_search(huffman, bits);
}

#endif
