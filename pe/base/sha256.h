// SHA-256, as FIPS 180-4 defines it.
#ifndef PE_BASE_SHA256_H
#define PE_BASE_SHA256_H

#include "pe/base/sha256_blocks.h"

enum { DIGEST_SIZE = 32 };

typedef struct {
    uint8_t bytes[DIGEST_SIZE];
} Digest;

typedef struct {
    uint32_t state[8];
    uint64_t size;
    uint8_t pending[SHA256_BLOCK];
    Sha256Blocks *add_blocks; // NULL until it has been chosen.
} Sha256;

Sha256 sha256_begin(void);
void sha256_add(Sha256 *hash, Bytes bytes);
Digest sha256_end(Sha256 *hash);
Digest sha256(Bytes bytes);

Bytes digest_bytes(const Digest *digest);
bool digests_equal(Digest a, Digest b);

#endif
