// Cuts a message into blocks, and pads the last.
#include "pe/base/sha256.h"

Sha256 sha256_begin(void) {
    // The fractions of the square roots of the first 8 primes.
    return (Sha256){.state = {0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f,
                              0x9b05688c, 0x1f83d9ab, 0x5be0cd19}};
}

// In a virtual machine, asking the processor what it can do takes as long as hashing 4 KB. So a
// shorter message does without.
static Sha256Blocks *choose_blocks(Sha256 *hash, size_t more) {
    enum { WORTH_ASKING = 4096 };
    if (!hash->add_blocks && hash->size + more >= WORTH_ASKING) {
        hash->add_blocks = sha256_fastest_blocks();
    }
    return hash->add_blocks ? hash->add_blocks : sha256_portable_blocks;
}

void sha256_add(Sha256 *hash, Bytes bytes) {
    Sha256Blocks *add_blocks = choose_blocks(hash, bytes.size);
    while (bytes.size) {
        size_t held = (size_t)(hash->size % SHA256_BLOCK);
        size_t whole = held ? 0 : bytes.size / SHA256_BLOCK;
        Bytes part = bytes_limit(bytes, whole ? whole * SHA256_BLOCK : SHA256_BLOCK - held);
        if (whole) {
            add_blocks(hash->state, part.data, whole);
        } else {
            store_bytes(hash->pending + held, part);
            add_blocks(hash->state, hash->pending, (held + part.size) / SHA256_BLOCK);
        }
        hash->size += part.size;
        bytes = bytes_from(bytes, part.size);
    }
}

Digest sha256_end(Sha256 *hash) {
    uint8_t padding[SHA256_BLOCK + 8] = {0x80};
    size_t length_at = SHA256_BLOCK - (size_t)((hash->size + 8) % SHA256_BLOCK);
    for (size_t i = 0; i < 8; i++) {
        padding[length_at + i] = (uint8_t)(hash->size * 8 >> (56 - 8 * i));
    }
    sha256_add(hash, bytes_of(padding, length_at + 8));
    Digest digest;
    for (size_t i = 0; i < DIGEST_SIZE; i++) {
        digest.bytes[i] = (uint8_t)(hash->state[i / 4] >> (24 - 8 * (i % 4)));
    }
    return digest;
}

Digest sha256(Bytes bytes) {
    Sha256 hash = sha256_begin();
    sha256_add(&hash, bytes);
    return sha256_end(&hash);
}

Bytes digest_bytes(const Digest *digest) {
    return bytes_of(digest->bytes, DIGEST_SIZE);
}

bool digests_equal(Digest a, Digest b) {
    return bytes_equal(digest_bytes(&a), digest_bytes(&b));
}
