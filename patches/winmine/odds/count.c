// Counts layouts by sweeping over the boxes. Partial layouts that have put equally many mines at
// each half-done number go on in the same ways, so they are kept as one state, with a count for
// each total of mines. A sweep back then turns those counts into the ways to finish.
//
// No count exceeds 2 to the 750th, which a double holds, and nothing is subtracted. So a count is
// zero only when there is no such layout.
#include "patches/winmine/odds/count.h"

#include "patches/winmine/odds/sweep.h"

enum { MOST_STATES = 1 << 17, MOST_EDGES = 1 << 18, MOST_COUNTS = 1 << 20, BUCKETS = 1 << 12 };
enum { SLOT_BITS = 4, SLOT_MASK = 15, SLOTS_IN_WORD = 8, KEY_WORDS = SWEEP_SLOTS / SLOTS_IN_WORD };

// The mines that each slot's number has so far.
struct key {
    uint32_t word[KEY_WORDS];
};

struct state {
    struct key key;
    int next_in_bucket;
    int first_count, first_edge;
    int16_t bucket;
    int16_t fewest, most;       // the totals that have a count
    int8_t least_put, most_put; // the mines that the next box can take; each is an edge
};

struct memory {
    double counts[MOST_COUNTS];
    struct state states[MOST_STATES];
    int edges[MOST_EDGES];
};
_Static_assert(sizeof(struct memory) <= ODDS_MEMORY, "");

static struct sweep sweep;
static struct state *states;
static int *edges;
static double *counts;
static int buckets[BUCKETS];
static int state_count, edge_count, count_count;
static int layer[ODDS_CELLS + 2]; // the first of the states that stand before each box

void odds_use_memory(void *memory) {
    struct memory *parts = memory;
    counts = parts->counts;
    states = parts->states;
    edges = parts->edges;
}

static double choose(int from, int taken) {
    double ways = taken >= 0 && taken <= from;
    for (int i = 0; i < taken && i < from - taken; i++) {
        ways = ways * (from - i) / (i + 1);
    }
    return ways;
}

static double *count_of(const struct state *state, int total) {
    return &counts[state->first_count + total - state->fewest];
}

static int smaller(int a, int b) {
    return a < b ? a : b;
}

static int larger(int a, int b) {
    return a > b ? a : b;
}

// The sweep forward, which counts the ways to reach each state.

static void find_choices(struct state *state, const struct box *box, int mines) {
    int least = 0, most = smaller(box->size, mines - state->fewest);
    for (int i = 0; i < box->number_count; i++) {
        struct box_number number = box->number[i];
        uint32_t word = state->key.word[number.slot / SLOTS_IN_WORD];
        int lacking =
            number.mines - (int)(word >> number.slot % SLOTS_IN_WORD * SLOT_BITS & SLOT_MASK);
        least = larger(least, lacking - number.room);
        most = smaller(most, lacking);
    }
    state->least_put = (int8_t)least;
    state->most_put = (int8_t)most;
}

static struct key key_after(struct key key, const struct box *box, int put) {
    for (int i = 0; i < box->number_count; i++) {
        struct box_number number = box->number[i];
        uint32_t *word = &key.word[number.slot / SLOTS_IN_WORD];
        int shift = number.slot % SLOTS_IN_WORD * SLOT_BITS;
        *word = number.room ? *word + ((uint32_t)put << shift)
                            : *word & ~((uint32_t)SLOT_MASK << shift);
    }
    return key;
}

static bool keys_are_equal(const struct key *one, const struct key *other) {
    uint32_t difference = 0;
    for (int i = 0; i < KEY_WORDS; i++) {
        difference |= one->word[i] ^ other->word[i];
    }
    return !difference;
}

// Finds or adds a state of the layer that starts at `first`.
static int state_with(const struct key *key, int first) {
    uint32_t hash = 0;
    for (int i = 0; i < KEY_WORDS; i++) {
        hash = (hash + key->word[i]) * 0x9e3779b1;
    }
    int16_t bucket = (int16_t)(hash >> 20 & (BUCKETS - 1));
    // Buckets are never cleared: one counts only if a state of this layer agrees.
    int head = buckets[bucket];
    if (head < first || head >= state_count || states[head].bucket != bucket) {
        head = 0;
    }
    for (int i = head; i; i = states[i].next_in_bucket) {
        if (keys_are_equal(&states[i].key, key)) {
            return i;
        }
    }
    struct state *state = &states[state_count];
    state->key = *key;
    state->next_in_bucket = head;
    state->bucket = bucket;
    state->fewest = ODDS_CELLS;
    state->most = 0;
    buckets[bucket] = state_count;
    return state_count++;
}

static bool add_states(int step, int mines) {
    const struct box *box = &sweep.box[step];
    for (struct state *from = &states[layer[step]]; from < &states[layer[step + 1]]; from++) {
        if (state_count + box->size >= MOST_STATES || edge_count + box->size >= MOST_EDGES) {
            return false;
        }
        find_choices(from, box, mines);
        from->first_edge = edge_count;
        for (int put = (int)from->least_put; put <= from->most_put; put++) {
            struct key key = key_after(from->key, box, put);
            edges[edge_count] = state_with(&key, layer[step + 1]);
            struct state *to = &states[edges[edge_count++]];
            to->fewest = (int16_t)smaller(to->fewest, from->fewest + put);
            to->most = (int16_t)larger(to->most, smaller(from->most + put, mines));
        }
    }
    layer[step + 2] = state_count;
    return true;
}

static bool add_counts(int step) {
    for (struct state *state = &states[layer[step + 1]]; state < &states[state_count]; state++) {
        if (count_count + state->most - state->fewest >= MOST_COUNTS) {
            return false;
        }
        state->first_count = count_count;
        for (int total = state->fewest; total <= state->most; total++) {
            counts[count_count++] = 0;
        }
    }
    return true;
}

static const struct state *state_after(const struct state *from, int put) {
    return &states[edges[from->first_edge + put - from->least_put]];
}

static void carry_forward(const struct state *from, const struct box *box) {
    for (int put = (int)from->least_put; put <= from->most_put; put++) {
        const struct state *to = state_after(from, put);
        const double *in = count_of(from, from->fewest);
        double *out = count_of(to, from->fewest + put), ways = choose(box->size, put);
        for (int i = smaller(from->most, to->most - put) - from->fewest; i >= 0; i--) {
            out[i] += in[i] * ways;
        }
    }
}

static bool sweep_forward(int mines) {
    states[0] = (struct state){0};
    counts[0] = 1;
    layer[0] = edge_count = 0;
    layer[1] = state_count = count_count = 1;
    for (int step = 0; step < sweep.count; step++) {
        if (!add_states(step, mines) || !add_counts(step)) {
            return false;
        }
        for (int i = layer[step]; i < layer[step + 1]; i++) {
            carry_forward(&states[i], &sweep.box[step]);
        }
    }
    return true;
}

// The sweep back, which counts the ways to finish from each state.

// Over all layouts: how many of some cells are mines, and how many are not.
struct tally {
    double mines, safe;
};

static double chance_of(struct tally tally) {
    const double almost_certain = 1 - 1e-12;
    if (tally.safe == 0) {
        return 1;
    }
    double chance = tally.mines / (tally.mines + tally.safe);
    return chance < almost_certain ? chance : almost_certain;
}

// The mines that the boxes leave lie anywhere in the loose cells, which touch no number.
static void spread_the_rest(const struct state *last, const struct odds_view *puzzle,
                            struct odds *odds) {
    int loose = 0;
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        loose += is_covered(puzzle, cell) && !sweep.is_boxed[cell];
    }
    struct tally tally = {0, 0};
    double ways = 0;
    for (int total = last->most; total >= last->fewest; total--) {
        int rest = puzzle->mines - total;
        ways = ways > 0 ? ways * (loose - rest + 1) / rest : choose(loose, rest);
        double layouts = *count_of(last, total) * ways;
        odds->layouts += layouts;
        tally.mines += layouts * rest;
        tally.safe += layouts * (loose - rest);
        *count_of(last, total) = ways;
    }
    double chance = chance_of(tally);
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        if (is_covered(puzzle, cell)) {
            odds->chance[cell] = chance;
        }
    }
}

static void carry_back(const struct state *from, const struct box *box, struct tally *tally) {
    static double onward[ODDS_CELLS];
    double *own = count_of(from, from->fewest);
    for (int i = 0; i <= from->most - from->fewest; i++) {
        onward[i] = 0;
    }
    for (int put = (int)from->least_put; put <= from->most_put; put++) {
        const struct state *to = state_after(from, put);
        const double *later = count_of(to, from->fewest + put);
        double layouts = 0, ways = choose(box->size, put);
        for (int i = smaller(from->most, to->most - put) - from->fewest; i >= 0; i--) {
            onward[i] += ways * later[i];
            layouts += own[i] * ways * later[i];
        }
        tally->mines += layouts * put;
        tally->safe += layouts * (box->size - put);
    }
    for (int i = 0; i <= from->most - from->fewest; i++) {
        own[i] = onward[i];
    }
}

static void sweep_back(struct odds *odds) {
    for (int step = sweep.count - 1; step >= 0; step--) {
        const struct box *box = &sweep.box[step];
        struct tally tally = {0, 0};
        for (int i = layer[step]; i < layer[step + 1]; i++) {
            carry_back(&states[i], box, &tally);
        }
        for (int i = 0; i < box->size; i++) {
            odds->chance[box->cell[i]] = chance_of(tally);
        }
    }
}

bool count_layouts(const struct odds_view *puzzle, struct odds *odds, int *work) {
    odds->layouts = 0;
    bool fits = states && sweep_plan(&sweep, puzzle) && sweep_forward(puzzle->mines);
    *work -= ODDS_CELLS + 16 * edge_count + count_count;
    // With every number done there is one state left, or none.
    if (fits && layer[sweep.count] < state_count) {
        spread_the_rest(&states[state_count - 1], puzzle, odds);
    }
    if (fits && odds->layouts > 0) {
        sweep_back(odds);
    }
    return fits;
}
