// SHA-256's compression function with the instructions of newer x86 processors.
//
// Which of these lines run depends on the processor, so tests/coverage.py leaves this file out.
// Code that every processor runs belongs elsewhere.
#include "pe/base/sha256_blocks.h"

#if (defined(__x86_64__) || defined(__i386__)) && (__GNUC__ >= 7 || defined(__clang__))
#include <cpuid.h>

// The compiler's own vectors, since its header of intrinsics takes longer to compile than all of
// pe/.
typedef uint32_t Four __attribute__((vector_size(16)));
#define WITH_SSE __attribute__((target("sse2"), force_align_arg_pointer))

// One instruction does two rounds, on the state in the order FEBA and HGDC.
#define TWO_ROUNDS(older, newer, words) \
    __asm__("sha256rnds2 %2, %1, %0" : "+x"(older) : "x"(newer), "Yz"(words))

WITH_SSE static void hardware_blocks(uint32_t state[8], const uint8_t *blocks, size_t count) {
    const Four reversal = {0x00010203, 0x04050607, 0x08090a0b, 0x0c0d0e0f};
    Four feba = {state[5], state[4], state[1], state[0]};
    Four hgdc = {state[7], state[6], state[3], state[2]};
    for (; count; count--, blocks += SHA256_BLOCK) {
        Four before[2] = {feba, hgdc};
        Four oldest = {0}, older = {0}, newer = {0}, newest = {0};
#pragma GCC unroll 16
        for (size_t i = 0; i < 16; i++) {
            Four words = oldest;
            Four sums;
            if (i < 4) {
                __builtin_memcpy(&words, blocks + sizeof words * i, sizeof words);
                __asm__("pshufb %1, %0" : "+x"(words) : "x"(reversal));
            } else {
                Four between = newest;
                __asm__("palignr $4, %1, %0" : "+x"(between) : "x"(newer));
                __asm__("sha256msg1 %1, %0" : "+x"(words) : "x"(older));
                words += between;
                __asm__("sha256msg2 %1, %0" : "+x"(words) : "x"(newest));
            }
            oldest = older;
            older = newer;
            newer = newest;
            newest = words;
            __builtin_memcpy(&sums, sha256_round_constants + 4 * i, sizeof sums);
            sums += words;
            TWO_ROUNDS(hgdc, feba, sums);
            __asm__("psrldq $8, %0" : "+x"(sums));
            TWO_ROUNDS(feba, hgdc, sums);
        }
        feba += before[0];
        hgdc += before[1];
    }
    const uint32_t after[8] = {feba[3], feba[2], hgdc[3], hgdc[2],
                               feba[1], feba[0], hgdc[1], hgdc[0]};
    __builtin_memcpy(state, after, sizeof after);
}

Sha256Blocks *sha256_fastest_blocks(void) {
    enum { FEATURES = 7, HAS_SHA = 1 << 29 };
    unsigned a, b, c, d;
    bool has_sha = __get_cpuid_count(FEATURES, 0, &a, &b, &c, &d) && (b & HAS_SHA);
    return has_sha ? hardware_blocks : sha256_portable_blocks;
}
#else
Sha256Blocks *sha256_fastest_blocks(void) {
    return sha256_portable_blocks;
}
#endif
