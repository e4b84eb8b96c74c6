// A stream is a run of blocks, which may span frames. A block is stored, or is symbols: a byte, or
// a match's short length together with the slot of its distance. The last three distances have
// slots of their own. Bits are taken from the high end of 16-bit words, and each frame starts a new
// word.
#include "patcher/media/lzx.h"

#include "patcher/media/huffman.h"

#include <string.h>

enum { LEAST_WINDOW_BITS = 15, MOST_WINDOW_BITS = 21, MOST_SLOTS = 50, MOST_EXTRA_BITS = 17 };
enum { LITERALS = 256, LENGTHS_IN_SLOT = 8, SHORTEST_MATCH = 2, RECENT = 3 };
enum { LENGTH_CODES = 249, ALIGNED_CODES = 8, ALIGNED_BITS = 3, CHANGE_CODES = 20 };
enum { FEW_ZEROS = 17, MANY_ZEROS = 18, SAME_CHANGES = 19 };
enum { TYPE_VERBATIM = 1, TYPE_ALIGNED, TYPE_STORED };
enum { OP_CALL = 0xe8, UNTRANSLATED_TAIL = 10, MOST_TRANSLATED = 1 << 30, MOST_CARRIED = 16 };

// All that starts afresh with a stream.
typedef struct {
    uint64_t produced;
    uint32_t recent[RECENT];
    uint32_t translated_size; // 0 if calls are not translated.
    unsigned type;
    uint32_t block_left;
    bool owes_padding; // A stored block of odd size is followed by one more byte.
    size_t input_size;
    size_t input_at;
    uint64_t bits;
    unsigned bit_count;
    // A block gives its code lengths as changes to these.
    uint8_t main_lengths[LITERALS + MOST_SLOTS * LENGTHS_IN_SLOT];
    uint8_t length_lengths[LENGTH_CODES];
} State;

struct Lzx {
    Context *context;
    uint8_t *window;
    uint32_t window_size;
    unsigned slots;
    uint32_t slot_starts[MOST_SLOTS + 1];
    State state;
    Huffman main;
    Huffman lengths;
    Huffman aligned;
    uint8_t input[MOST_CARRIED + LZX_MOST_PACKED];
    uint8_t frame[LZX_FRAME];
};

static bool malformed(Context *context) {
    return fail_damaged(context, "its packed data makes no sense");
}

static unsigned extra_bits(unsigned slot) {
    unsigned bits = slot < 4 ? 0 : slot / 2 - 1;
    return bits < MOST_EXTRA_BITS ? bits : MOST_EXTRA_BITS;
}

Lzx *lzx_make(Context *context, unsigned window_bits) {
    if (window_bits < LEAST_WINDOW_BITS || window_bits > MOST_WINDOW_BITS) {
        malformed(context);
    }
    Lzx *lzx = allocate_raw(context, sizeof *lzx);
    uint8_t *window = lzx ? allocate_raw(context, (size_t)1 << window_bits) : NULL;
    if (!window) {
        return NULL;
    }
    lzx->context = context;
    lzx->window = window;
    lzx->window_size = 1u << window_bits;
    lzx->slot_starts[0] = 0;
    unsigned slot = 0;
    for (; lzx->slot_starts[slot] < lzx->window_size; slot++) {
        lzx->slot_starts[slot + 1] = lzx->slot_starts[slot] + (1u << extra_bits(slot));
    }
    lzx->slots = slot;
    return lzx;
}

void lzx_restart(Lzx *lzx) {
    lzx->state = (State){.recent = {1, 1, 1}};
}

// Past the end of the input there are zeros. The frame's end sees whether any were taken.
static inline uint32_t peek(Lzx *lzx, unsigned count) {
    State *state = &lzx->state;
    for (; state->bit_count < count; state->bit_count += 16, state->input_at += 2) {
        state->bits <<= 16;
        if (state->input_at + 2 <= state->input_size) {
            const uint8_t *word = lzx->input + state->input_at;
            state->bits |= word[0] | (uint32_t)word[1] << 8;
        }
    }
    return (uint32_t)(state->bits >> (state->bit_count - count)) & ((1u << count) - 1);
}

static inline uint32_t take(Lzx *lzx, unsigned count) {
    uint32_t value = peek(lzx, count);
    lzx->state.bit_count -= count;
    return value;
}

static inline unsigned take_symbol(Lzx *lzx, const Huffman *huffman) {
    HuffmanCode code = huffman_decode(huffman, peek(lzx, HUFFMAN_LONGEST), FIRST_BIT_HIGHEST);
    if (!code.length) {
        malformed(lzx->context);
    }
    lzx->state.bit_count -= code.length;
    return code.symbol;
}

// Drops the rest of this word, and gives back the whole words that were only looked at.
static void end_word(State *state) {
    state->input_at -= state->bit_count / 16 * 2;
    state->bit_count = 0;
}

static Bytes take_bytes(Lzx *lzx, size_t size) {
    State *state = &lzx->state;
    Bytes bytes = bytes_slice(bytes_of(lzx->input, state->input_size), state->input_at, size);
    state->input_at += size;
    return bytes;
}

static void build(Lzx *lzx, Huffman *huffman, const uint8_t *lengths, size_t count) {
    if (!huffman_build(huffman, lengths, count, FIRST_BIT_HIGHEST)) {
        malformed(lzx->context);
    }
}

static void read_plain_code(Lzx *lzx, Huffman *huffman, size_t count, unsigned bits) {
    uint8_t lengths[CHANGE_CODES];
    for (size_t i = 0; i < count; i++) {
        lengths[i] = (uint8_t)take(lzx, bits);
    }
    build(lzx, huffman, lengths, count);
}

static void change_lengths(Lzx *lzx, uint8_t *lengths, size_t count) {
    Huffman changes;
    read_plain_code(lzx, &changes, CHANGE_CODES, 4);
    for (size_t done = 0; done < count && !failed(lzx->context);) {
        unsigned symbol = take_symbol(lzx, &changes);
        size_t times = 1;
        if (symbol == FEW_ZEROS || symbol == MANY_ZEROS) {
            times = symbol == FEW_ZEROS ? 4 + take(lzx, 4) : 20 + take(lzx, 5);
            symbol = lengths[done];
        } else if (symbol == SAME_CHANGES) {
            times = 4 + take(lzx, 1);
            symbol = take_symbol(lzx, &changes);
        }
        times = times < count - done ? times : count - done;
        memset(lengths + done, (int)((lengths[done] + 2 * 17 - symbol) % 17), times);
        done += times;
    }
}

static void read_codes(Lzx *lzx) {
    State *state = &lzx->state;
    size_t matches = lzx->slots * LENGTHS_IN_SLOT;
    if (state->type == TYPE_ALIGNED) {
        read_plain_code(lzx, &lzx->aligned, ALIGNED_CODES, 3);
    }
    change_lengths(lzx, state->main_lengths, LITERALS);
    change_lengths(lzx, state->main_lengths + LITERALS, matches);
    build(lzx, &lzx->main, state->main_lengths, LITERALS + matches);
    change_lengths(lzx, state->length_lengths, LENGTH_CODES);
    build(lzx, &lzx->lengths, state->length_lengths, LENGTH_CODES);
}

static void start_block(Lzx *lzx) {
    State *state = &lzx->state;
    if (state->owes_padding) {
        state->input_at++;
    }
    state->type = take(lzx, 3);
    state->block_left = take(lzx, 24);
    state->owes_padding = state->type == TYPE_STORED && state->block_left % 2;
    if (state->type == TYPE_VERBATIM || state->type == TYPE_ALIGNED) {
        read_codes(lzx);
    } else if (state->type == TYPE_STORED) {
        take(lzx, 1); // The padding to a word is 1 to 16 bits.
        end_word(state);
        Bytes recent = take_bytes(lzx, sizeof state->recent);
        for (size_t i = 0; i < RECENT; i++) {
            state->recent[i] = bytes_u32(recent, 4 * i);
        }
    } else {
        malformed(lzx->context);
    }
}

static uint32_t take_distance(Lzx *lzx, unsigned slot) {
    uint32_t *recent = lzx->state.recent;
    if (slot < RECENT) {
        uint32_t distance = recent[slot];
        recent[slot] = recent[0];
        recent[0] = distance;
        return distance;
    }
    unsigned extra = extra_bits(slot);
    uint32_t distance = lzx->slot_starts[slot] - (RECENT - 1);
    if (lzx->state.type == TYPE_ALIGNED && extra >= ALIGNED_BITS) {
        distance += take(lzx, extra - ALIGNED_BITS) << ALIGNED_BITS;
        distance += take_symbol(lzx, &lzx->aligned);
    } else {
        distance += take(lzx, extra);
    }
    recent[2] = recent[1];
    recent[1] = recent[0];
    recent[0] = distance;
    return distance;
}

// A frame never spans the window's end, though the source of a match may.
static void decode(Lzx *lzx, uint32_t size) {
    uint8_t *window = lzx->window;
    uint32_t mask = lzx->window_size - 1;
    uint32_t start = (uint32_t)lzx->state.produced & mask;
    for (uint32_t at = start; at < start + size && !failed(lzx->context);) {
        unsigned symbol = take_symbol(lzx, &lzx->main);
        if (symbol < LITERALS) {
            window[at++] = (uint8_t)symbol;
            continue;
        }
        uint32_t length = (symbol - LITERALS) % LENGTHS_IN_SLOT;
        // The largest length in a slot says that a second symbol adds to it.
        if (length == LENGTHS_IN_SLOT - 1) {
            length += take_symbol(lzx, &lzx->lengths);
        }
        length += SHORTEST_MATCH;
        uint32_t distance = take_distance(lzx, (symbol - LITERALS) / LENGTHS_IN_SLOT);
        if (length > start + size - at || !distance || distance > mask ||
            distance > lzx->state.produced + (at - start)) {
            malformed(lzx->context);
            return;
        }
        for (; length; length--, at++) {
            window[at] = window[(at - distance) & mask];
        }
    }
}

static void continue_block(Lzx *lzx, size_t most) {
    State *state = &lzx->state;
    uint32_t size = state->block_left < most ? state->block_left : (uint32_t)most;
    if (state->type == TYPE_STORED) {
        store_bytes(lzx->window + state->produced % lzx->window_size, take_bytes(lzx, size));
    } else {
        decode(lzx, size);
    }
    state->block_left -= size;
    state->produced += size;
}

// The packer makes the distance of each x86 call into a position, which repeats more often.
static void translate_calls(uint8_t *frame, size_t size, int64_t start, int64_t limit) {
    for (size_t at = 0; at + UNTRANSLATED_TAIL < size; at++) {
        if (frame[at] == OP_CALL) {
            int64_t here = start + (int64_t)at;
            int64_t target = (int64_t)(load_u32(frame + at + 1) ^ 0x80000000u) - 0x80000000;
            if (target >= -here && target < limit) {
                store_number(frame + at + 1,
                             (uint64_t)(target >= 0 ? target - here : target + limit), 4);
            }
            at += 4;
        }
    }
}

// What the last frame has left of its input, such as a byte of padding, comes first.
static void load_input(Lzx *lzx, Bytes packed) {
    State *state = &lzx->state;
    Bytes left = bytes_from(bytes_of(lzx->input, state->input_size), state->input_at);
    if (left.size > MOST_CARRIED || state->produced % LZX_FRAME) {
        malformed(lzx->context);
        return;
    }
    memmove(lzx->input, lzx->input + state->input_at, left.size);
    store_bytes(lzx->input + left.size, packed);
    state->input_size = left.size + packed.size;
    state->input_at = 0;
}

static bool has_overrun(const State *state) {
    return state->input_at - state->bit_count / 16 * 2 > state->input_size;
}

Bytes lzx_frame(Lzx *lzx, Bytes packed, size_t size) {
    State *state = &lzx->state;
    uint64_t start = state->produced;
    load_input(lzx, packed);
    if (start == 0 && take(lzx, 1)) {
        state->translated_size = take(lzx, 16) << 16;
        state->translated_size |= take(lzx, 16);
    }
    while (state->produced < start + size && !failed(lzx->context) && !has_overrun(state)) {
        if (state->block_left) {
            continue_block(lzx, (size_t)(start + size - state->produced));
        } else {
            start_block(lzx);
        }
    }
    if (has_overrun(state) || failed(lzx->context)) {
        malformed(lzx->context);
        return (Bytes){0};
    }
    end_word(state);
    store_bytes(lzx->frame, bytes_of(lzx->window + start % lzx->window_size, size));
    if (state->translated_size && start < MOST_TRANSLATED) {
        translate_calls(lzx->frame, size, (int64_t)start, state->translated_size);
    }
    return bytes_of(lzx->frame, size);
}
