// Random numbers from 32-bit arithmetic only, by the SFC32 ("small fast chaotic") recurrence.
#include "patches/winmine/deal/deal.h"

// Enough steps for one changed bit to reach the whole state.
enum { STIR_STEPS = 16 };

static uint32_t next(struct deal_random *random) {
    uint32_t result = random->a + random->b + ++random->counter;
    random->a = random->b ^ (random->b >> 9);
    random->b = random->c * 9;
    random->c = (random->c << 21 | random->c >> 11) + result;
    return result;
}

void deal_random_stir(struct deal_random *random, uint32_t entropy) {
    random->a ^= entropy;
    for (int step = 0; step < STIR_STEPS; step++) {
        next(random);
    }
}

int deal_random_below(struct deal_random *random, int limit) {
    uint32_t range = (uint32_t)limit;
    // Values in the last, incomplete run of `range` would favour small results.
    for (;;) {
        uint32_t value = next(random);
        uint32_t result = value % range;
        if (value - result <= UINT32_MAX - (range - 1)) {
            return (int)result;
        }
    }
}
