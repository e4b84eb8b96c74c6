// This is most of a run's work, so the rounds are written out.
#include "pe/base/sha256_blocks.h"

const uint32_t sha256_round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1, 0x923f82a4, 0xab1c5ed5,
    0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3, 0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174,
    0xe49b69c1, 0xefbe4786, 0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147, 0x06ca6351, 0x14292967,
    0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13, 0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85,
    0xa2bfe8a1, 0xa81a664b, 0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a, 0x5b9cca4f, 0x682e6ff3,
    0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208, 0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};

static uint32_t rotate(uint32_t value, int bits) {
    return value >> bits | value << (32 - bits);
}

static uint32_t load_word(const uint8_t *at) {
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

// Word `i` of the schedule, which takes the place of the one 16 before it.
static inline uint32_t next_word(uint32_t words[16], int i) {
    uint32_t older = words[(i + 1) & 15];
    uint32_t newer = words[(i + 14) & 15];
    return words[i] += (rotate(rotate(older, 11) ^ older, 7) ^ older >> 3) + words[(i + 9) & 15] +
                       (rotate(rotate(newer, 2) ^ newer, 17) ^ newer >> 10);
}

// The rotations are nested, which gives the standard's three with fewer copies.
#define ROUND(a, b, c, d, e, f, g, h, word, i)                    \
    (h) += constants[i] + word(i) + ((g) ^ ((e) & ((f) ^ (g)))) + \
           rotate(rotate(rotate(e, 14) ^ (e), 5) ^ (e), 6);       \
    (d) += (h);                                                   \
    (h) += rotate(rotate(rotate(a, 9) ^ (a), 11) ^ (a), 2) + ((b) ^ (((a) ^ (b)) & ((b) ^ (c))))

#define EIGHT_ROUNDS(word, i)                     \
    ROUND(a, b, c, d, e, f, g, h, word, i);       \
    ROUND(h, a, b, c, d, e, f, g, word, (i) + 1); \
    ROUND(g, h, a, b, c, d, e, f, word, (i) + 2); \
    ROUND(f, g, h, a, b, c, d, e, word, (i) + 3); \
    ROUND(e, f, g, h, a, b, c, d, word, (i) + 4); \
    ROUND(d, e, f, g, h, a, b, c, word, (i) + 5); \
    ROUND(c, d, e, f, g, h, a, b, word, (i) + 6); \
    ROUND(b, c, d, e, f, g, h, a, word, (i) + 7)

#define LOADED(i) (words[i] = load_word(block + 4 * (i)))
#define MIXED(i) next_word(words, i)

// The schedule is worked out between the rounds, where the processor has time to spare.
static void compress(uint32_t state[8], const uint8_t *block) {
    uint32_t words[16];
    uint32_t a = state[0], b = state[1], c = state[2], d = state[3];
    uint32_t e = state[4], f = state[5], g = state[6], h = state[7];
    const uint32_t *constants = sha256_round_constants;
    EIGHT_ROUNDS(LOADED, 0);
    EIGHT_ROUNDS(LOADED, 8);
    for (constants += 16; constants < sha256_round_constants + 64; constants += 16) {
        EIGHT_ROUNDS(MIXED, 0);
        EIGHT_ROUNDS(MIXED, 8);
    }
    const uint32_t sums[8] = {a, b, c, d, e, f, g, h};
    for (int i = 0; i < 8; i++) {
        state[i] += sums[i];
    }
}

void sha256_portable_blocks(uint32_t state[8], const uint8_t *blocks, size_t count) {
    for (size_t i = 0; i < count; i++) {
        compress(state, blocks + SHA256_BLOCK * i);
    }
}
