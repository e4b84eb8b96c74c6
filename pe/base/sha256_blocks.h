// SHA-256's compression function, in portable C and with the instructions of newer x86 processors.
#ifndef PE_BASE_SHA256_BLOCKS_H
#define PE_BASE_SHA256_BLOCKS_H

#include "pe/base/bytes.h"

enum { SHA256_BLOCK = 64 };

typedef void Sha256Blocks(uint32_t state[8], const uint8_t *blocks, size_t count);

// The fractions of the cube roots of the first 64 primes.
extern const uint32_t sha256_round_constants[64];

Sha256Blocks sha256_portable_blocks;
// The fastest that this processor can run.
Sha256Blocks *sha256_fastest_blocks(void);

#endif
