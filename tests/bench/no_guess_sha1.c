// SHA-1 (FIPS 180) for messages of one block.
#include "tests/bench/no_guess_sha1.h"

#include <string.h>

enum { ROUNDS = 80 };

static uint32_t rotate(uint32_t word, int bits) {
    return word << bits | word >> (32 - bits);
}

static void expand(const uint8_t *message, int size, uint32_t words[ROUNDS]) {
    memset(words, 0, ROUNDS * sizeof *words);
    for (int i = 0; i <= size; i++) {
        words[i / 4] |= (uint32_t)(i < size ? message[i] : 0x80) << (24 - i % 4 * 8);
    }
    words[15] = (uint32_t)size * 8;
    for (int i = 16; i < ROUNDS; i++) {
        words[i] = rotate(words[i - 3] ^ words[i - 8] ^ words[i - 14] ^ words[i - 16], 1);
    }
}

static uint32_t mix(int round, uint32_t b, uint32_t c, uint32_t d) {
    switch (round / 20) {
    case 0:
        return ((b & c) | (~b & d)) + 0x5A827999;
    case 1:
        return (b ^ c ^ d) + 0x6ED9EBA1;
    case 2:
        return ((b & c) | (b & d) | (c & d)) + 0x8F1BBCDC;
    default:
        return (b ^ c ^ d) + 0xCA62C1D6;
    }
}

void sha1_short(const uint8_t *message, int size, uint8_t digest[SHA1_SIZE]) {
    static const uint32_t initial[] = {0x67452301, 0xEFCDAB89, 0x98BADCFE, 0x10325476, 0xC3D2E1F0};
    uint32_t words[ROUNDS], state[5];
    expand(message, size, words);
    memcpy(state, initial, sizeof state);
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t next = rotate(state[0], 5) + mix(round, state[1], state[2], state[3]) + state[4];
        memmove(state + 1, state, 4 * sizeof *state);
        state[0] = next + words[round];
        state[2] = rotate(state[2], 30);
    }
    for (int i = 0; i < SHA1_SIZE; i++) {
        digest[i] = (uint8_t)((initial[i / 4] + state[i / 4]) >> (24 - i % 4 * 8));
    }
}
