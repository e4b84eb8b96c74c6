// A stream is a run of blocks, each stored or coded. A coded block is symbols: a byte, the block's
// end, or the length of a match, which a distance follows. Bits are taken from a byte's low end.
#include "patcher/media/inflate.h"

#include "patcher/media/byte_stream.h"
#include "patcher/media/huffman.h"

#include <string.h>

enum { HISTORY = 32 << 10, PIECE = 32 << 10, SHORTEST_MATCH = 3, LONGEST_MATCH = 258 };
enum { HISTORY_64 = 64 << 10, LONGEST_MATCH_64 = SHORTEST_MATCH + 0xffff };
enum { END_OF_BLOCK = 256, FIRST_LENGTH = 257, LAST_LENGTH = 285, LAST_DISTANCE = 29 };
enum { LITERAL_CODES = 288, DISTANCE_CODES = 32, LENGTH_CODES = 19 };
enum { REPEAT_LAST = 16, FEW_ZEROS = 17 }; // Among the codes for lengths; 18 is many zeros.
enum { TYPE_STORED, TYPE_FIXED, TYPE_DYNAMIC };

struct Inflater {
    Context *context;
    DeflateVariant variant;
    uint64_t bits;
    unsigned bit_count;
    unsigned made_up; // How many of those are zeros from past the end of the input.
    enum { BETWEEN_BLOCKS, IN_STORED, IN_CODED } state;
    bool is_last_block;
    uint32_t stored_left;
    Huffman literals;
    Huffman distances;
    size_t size; // Of the window's contents.
    ByteStream input;
    uint8_t window[HISTORY_64 + PIECE + LONGEST_MATCH_64];
};

Inflater *inflater_make(Context *context, DeflateVariant variant) {
    Inflater *inflater = allocate_raw(context, sizeof *inflater);
    if (inflater) {
        inflater->context = context;
        inflater->variant = variant;
        inflater->size = 0;
    }
    return inflater;
}

void inflater_start(Inflater *inflater, Extent packed, bool keeps_history) {
    byte_stream_open(&inflater->input, packed);
    inflater->bits = 0;
    inflater->bit_count = 0;
    inflater->made_up = 0;
    inflater->state = BETWEEN_BLOCKS;
    inflater->is_last_block = false;
    if (!keeps_history) {
        inflater->size = 0;
    }
}

static bool malformed(const Inflater *inflater) {
    return fail_damaged(inflater->context, "its packed data makes no sense");
}

// Reading may look past the end, which is an error only once such bits are taken.
static inline uint32_t peek(Inflater *inflater) {
    for (; inflater->bit_count < HUFFMAN_LONGEST; inflater->bit_count += 8) {
        int byte = byte_stream_next(inflater->context, &inflater->input);
        if (byte < 0) {
            inflater->made_up += 8;
        } else {
            inflater->bits |= (uint64_t)byte << inflater->bit_count;
        }
    }
    return inflater->bits & 0xffff;
}

static inline uint32_t take(Inflater *inflater, unsigned count) {
    uint32_t value = peek(inflater) & ((1u << count) - 1);
    inflater->bits >>= count;
    inflater->bit_count -= count;
    if (inflater->bit_count < inflater->made_up) {
        fail_cut_short(inflater->context);
    }
    return value;
}

static inline unsigned take_symbol(Inflater *inflater, const Huffman *huffman) {
    HuffmanCode code = huffman_decode(huffman, peek(inflater), FIRST_BIT_LOWEST);
    if (!code.length) {
        malformed(inflater);
    }
    take(inflater, code.length);
    return code.symbol;
}

static bool build(Inflater *inflater, Huffman *huffman, const uint8_t *lengths, size_t count) {
    if (!huffman_build(huffman, lengths, count, FIRST_BIT_LOWEST)) {
        return malformed(inflater);
    }
    return true;
}

static void use_fixed_codes(Inflater *inflater) {
    uint8_t lengths[LITERAL_CODES];
    memset(lengths, 8, sizeof lengths);
    memset(lengths + 144, 9, 256 - 144);
    memset(lengths + 256, 7, 280 - 256);
    build(inflater, &inflater->literals, lengths, LITERAL_CODES);
    memset(lengths, 5, DISTANCE_CODES);
    build(inflater, &inflater->distances, lengths, DISTANCE_CODES);
}

// The lengths of both codes are one run, itself coded.
static void read_lengths(Inflater *inflater, const Huffman *code, uint8_t *lengths, size_t count) {
    for (size_t done = 0; done < count && !failed(inflater->context);) {
        unsigned symbol = take_symbol(inflater, code);
        uint8_t length = symbol < REPEAT_LAST ? (uint8_t)symbol : 0;
        size_t times = 1;
        if (symbol == REPEAT_LAST && done == 0) {
            malformed(inflater);
            return;
        }
        if (symbol == REPEAT_LAST) {
            length = lengths[done - 1];
            times = 3 + take(inflater, 2);
        } else if (symbol > REPEAT_LAST) {
            times = symbol == FEW_ZEROS ? 3 + take(inflater, 3) : 11 + take(inflater, 7);
        }
        if (times > count - done) {
            malformed(inflater);
            return;
        }
        memset(lengths + done, length, times);
        done += times;
    }
}

static void read_codes(Inflater *inflater) {
    static const uint8_t order[LENGTH_CODES] = {16, 17, 18, 0, 8,  7, 9,  6, 10, 5,
                                                11, 4,  12, 3, 13, 2, 14, 1, 15};
    size_t literals = FIRST_LENGTH + take(inflater, 5);
    size_t distances = 1 + take(inflater, 5);
    size_t given = 4 + take(inflater, 4);
    uint8_t lengths[LITERAL_CODES + DISTANCE_CODES] = {0};
    for (size_t i = 0; i < given; i++) {
        lengths[order[i]] = (uint8_t)take(inflater, 3);
    }
    if (build(inflater, &inflater->distances, lengths, LENGTH_CODES)) {
        read_lengths(inflater, &inflater->distances, lengths, literals + distances);
        build(inflater, &inflater->literals, lengths, literals);
        build(inflater, &inflater->distances, lengths + literals, distances);
    }
}

static void start_block(Inflater *inflater) {
    inflater->is_last_block = take(inflater, 1);
    uint32_t type = take(inflater, 2);
    inflater->state = type == TYPE_STORED ? IN_STORED : IN_CODED;
    if (type == TYPE_STORED) {
        take(inflater, inflater->bit_count % 8);
        inflater->stored_left = take(inflater, 16);
        if (take(inflater, 16) != (~inflater->stored_left & 0xffff)) {
            malformed(inflater);
        }
    } else if (type == TYPE_FIXED) {
        use_fixed_codes(inflater);
    } else if (type == TYPE_DYNAMIC) {
        read_codes(inflater);
    } else {
        malformed(inflater);
    }
}

static void copy_stored(Inflater *inflater, size_t end) {
    for (; inflater->stored_left && inflater->size < end; inflater->stored_left--) {
        inflater->window[inflater->size++] = (uint8_t)take(inflater, 8);
    }
    if (!inflater->stored_left) {
        inflater->state = BETWEEN_BLOCKS;
    }
}

// After the first few, each `step` symbols have one more extra bit than those before.
static inline uint32_t take_ranged(Inflater *inflater, unsigned symbol, unsigned step) {
    if (symbol < 2 * step) {
        return symbol;
    }
    unsigned extra = symbol / step - 1;
    return ((step + symbol % step) << extra) + take(inflater, extra);
}

static void copy_match(Inflater *inflater, unsigned symbol) {
    size_t length = LONGEST_MATCH;
    if (symbol < LAST_LENGTH) {
        length = SHORTEST_MATCH + take_ranged(inflater, symbol - FIRST_LENGTH, 4);
    } else if (inflater->variant == DEFLATE_64) {
        length = SHORTEST_MATCH + take(inflater, 16);
    }
    unsigned far = take_symbol(inflater, &inflater->distances);
    bool is_valid = far <= LAST_DISTANCE || inflater->variant == DEFLATE_64;
    size_t distance = is_valid ? 1 + take_ranged(inflater, far, 2) : SIZE_MAX;
    if (symbol > LAST_LENGTH || distance > inflater->size) {
        malformed(inflater);
        return;
    }
    uint8_t *out = inflater->window + inflater->size;
    const uint8_t *from = out - distance;
    inflater->size += length;
    while (length--) {
        *out++ = *from++;
    }
}

static void decode(Inflater *inflater, size_t end) {
    while (inflater->size < end && !failed(inflater->context)) {
        unsigned symbol = take_symbol(inflater, &inflater->literals);
        if (symbol < END_OF_BLOCK) {
            inflater->window[inflater->size++] = (uint8_t)symbol;
        } else if (symbol == END_OF_BLOCK) {
            inflater->state = BETWEEN_BLOCKS;
            return;
        } else {
            copy_match(inflater, symbol);
        }
    }
}

Bytes inflater_next(Inflater *inflater) {
    size_t history = inflater->variant == DEFLATE_64 ? HISTORY_64 : HISTORY;
    if (inflater->size > history) {
        memmove(inflater->window, inflater->window + inflater->size - history, history);
        inflater->size = history;
    }
    size_t start = inflater->size;
    while (inflater->size < start + PIECE && !failed(inflater->context)) {
        if (inflater->state == IN_CODED) {
            decode(inflater, start + PIECE);
        } else if (inflater->state == IN_STORED) {
            copy_stored(inflater, start + PIECE);
        } else if (inflater->is_last_block) {
            break;
        } else {
            start_block(inflater);
        }
    }
    return bytes_of(inflater->window + start,
                    failed(inflater->context) ? 0 : inflater->size - start);
}
