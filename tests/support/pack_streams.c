// Deflate and LZX, with greedy matches and codes that are valid but make no effort to be short.
#include "pe/base/buffer.h"
#include "tests/support/pack.h"

#include <string.h>

enum { FRAME = 32768, MOST_SYMBOLS = 512, LONGEST_CODE = 16 };

typedef struct {
    Buffer out;
    bool is_lzx; // 16-bit words from their high end, and not bytes from their low end.
    uint32_t bits;
    unsigned count;
    size_t last_at[1 << 12];
} Writer;

static void put_bit(Writer *writer, uint32_t bit) {
    writer->bits |= bit << (writer->is_lzx ? 15 - writer->count : writer->count);
    if (++writer->count == (writer->is_lzx ? 16 : 8)) {
        buffer_put_number(&writer->out, writer->bits, writer->count / 8);
        writer->bits = writer->count = 0;
    }
}

static void put_bits(Writer *writer, size_t value, unsigned count) {
    for (unsigned i = 0; i < count; i++) {
        put_bit(writer, value >> (writer->is_lzx ? count - 1 - i : i) & 1);
    }
}

static void flush(Writer *writer) {
    while (writer->count) {
        put_bit(writer, 0);
    }
}

typedef struct {
    uint8_t lengths[MOST_SYMBOLS];
    uint32_t codes[MOST_SYMBOLS];
} Code;

static void assign(Code *code) {
    uint32_t next = 0;
    for (unsigned length = 1; length <= LONGEST_CODE; length++, next <<= 1) {
        for (size_t i = 0; i < MOST_SYMBOLS; i++) {
            code->codes[i] = code->lengths[i] == length ? next++ : code->codes[i];
        }
    }
}

static Code even_code(size_t count, uint8_t length) {
    Code code = {0};
    memset(code.lengths, length, count);
    assign(&code);
    return code;
}

static void put_symbol(Writer *writer, const Code *code, size_t symbol) {
    for (unsigned i = code->lengths[symbol]; i--;) {
        put_bit(writer, code->codes[symbol] >> i & 1);
    }
}

// The length of a match at `at` that ends by `end`, or 0.
static size_t find_match(Writer *writer, Bytes data, size_t at, size_t end, size_t *distance) {
    size_t *last = &writer->last_at[bytes_u32(data, at) * 2654435761u >> 20];
    size_t length = 0;
    *distance = at - *last;
    *last = at;
    while (*distance && *distance < FRAME && at + length < end && length < 257 &&
           data.data[at + length] == data.data[at + length - *distance]) {
        length++;
    }
    return length < 3 ? 0 : length;
}

// After the first few, each `step` symbols have one more extra bit than those before.
static size_t symbol_for(size_t value, size_t step, unsigned *extra) {
    for (*extra = 0; value >> *extra >= 2 * step;) {
        ++*extra;
    }
    return *extra * step + (value >> *extra);
}

static size_t run_at(const uint8_t *lengths, size_t at, size_t count, size_t most) {
    size_t run = 1;
    while (at + run < count && run < most && lengths[at + run] == lengths[at]) {
        run++;
    }
    return run;
}

static void put_deflate_codes(Writer *writer, const Code *literals) {
    uint8_t lengths[286 + 30];
    memcpy(lengths, literals->lengths, 286);
    memset(lengths + 286, 5, 30);
    put_bits(writer, 29 | 29 << 5 | 15 << 10, 14);
    for (int i = 0; i < 19; i++) {
        put_bits(writer, 5, 3);
    }
    Code code = even_code(19, 5);
    for (size_t at = 0, run = 0; at < sizeof lengths; at += run) {
        run = run_at(lengths, at, sizeof lengths, lengths[at] ? 7 : 138);
        if (!lengths[at] && run >= 3) {
            put_symbol(writer, &code, run < 11 ? 17 : 18);
            put_bits(writer, run - (run < 11 ? 3 : 11), run < 11 ? 3 : 7);
            continue;
        }
        put_symbol(writer, &code, lengths[at]);
        run = run < 4 ? 1 : run;
        if (run > 1) {
            put_symbol(writer, &code, 16);
            put_bits(writer, run - 4, 2);
        }
    }
}

// The dynamic code has none for a byte that does not occur, and long ones for the lengths.
static Code literal_code(Bytes data, DeflateKind kind) {
    Code code = {0};
    for (size_t i = 0; i < 288 && kind == DEFLATE_FIXED; i++) {
        code.lengths[i] = i < 144 || i >= 280 ? 8 : i < 256 ? 9 : 7;
    }
    for (size_t i = 0; i < data.size && kind == DEFLATE_DYNAMIC; i++) {
        code.lengths[data.data[i]] = 9;
    }
    memset(code.lengths + 256, 13, kind == DEFLATE_DYNAMIC ? 30 : 0);
    assign(&code);
    return code;
}

static void put_deflate_symbols(Writer *writer, Bytes data, size_t at, const Code *literals) {
    Code distances = even_code(30, 5);
    while (at < data.size) {
        size_t distance = 0;
        size_t length = find_match(writer, data, at, data.size, &distance);
        unsigned extra = 0;
        put_symbol(writer, literals,
                   length ? 257 + symbol_for(length - 3, 4, &extra) : data.data[at]);
        if (length) {
            put_bits(writer, length - 3, extra);
            put_symbol(writer, &distances, symbol_for(distance - 1, 2, &extra));
            put_bits(writer, distance - 1, extra);
        }
        at += length ? length : 1;
    }
    put_symbol(writer, literals, 256);
}

Bytes pack_deflate(Context *context, Bytes data, size_t start, DeflateKind kind) {
    Writer writer = {.out = {.context = context}};
    for (size_t at = start; kind == DEFLATE_STORED && at < data.size; at += FRAME) {
        Bytes part = bytes_limit(bytes_from(data, at), FRAME);
        buffer_put_number(&writer.out,
                          (at + FRAME >= data.size) | part.size << 8 | (uint64_t)~part.size << 24,
                          5);
        buffer_put(&writer.out, part);
    }
    if (kind != DEFLATE_STORED) {
        Code literals = literal_code(data, kind);
        put_bits(&writer, 1 | kind << 1, 3);
        if (kind == DEFLATE_DYNAMIC) {
            put_deflate_codes(&writer, &literals);
        }
        put_deflate_symbols(&writer, data, start, &literals);
        flush(&writer);
    }
    return buffer_bytes(&writer.out);
}

// LZX.

enum { LZX_VERBATIM = 1, LZX_ALIGNED, LZX_STORED, LZX_BLOCK = 9001 };

typedef struct {
    Writer writer;
    Code main;
    Code lengths;
    size_t recent[3];
    bool has_codes;
} LzxWriter;

static void put_lzx_lengths(LzxWriter *lzx, const uint8_t *lengths, size_t count) {
    Code code = even_code(20, 5);
    for (int i = 0; i < 20; i++) {
        put_bits(&lzx->writer, 5, 4);
    }
    for (size_t at = 0, run = 0; at < count; at += run) {
        run = run_at(lengths, at, count, lengths[at] ? 5 : 51);
        run = run < 4 ? 1 : run;
        if (run > 1 && !lengths[at]) {
            put_symbol(&lzx->writer, &code, run < 20 ? 17 : 18);
            put_bits(&lzx->writer, run - (run < 20 ? 4 : 20), run < 20 ? 4 : 5);
            continue;
        }
        if (run > 1) {
            put_symbol(&lzx->writer, &code, 19);
            put_bits(&lzx->writer, run - 4, 1);
        }
        put_symbol(&lzx->writer, &code, lzx->has_codes ? 0 : (17u - lengths[at]) % 17);
    }
}

static void start_lzx_block(LzxWriter *lzx, unsigned type, size_t size) {
    put_bits(&lzx->writer, type << 24 | size, 27);
    for (int i = 0; type == LZX_ALIGNED && i < 8; i++) {
        put_bits(&lzx->writer, 3, 3);
    }
    if (type != LZX_STORED) {
        put_lzx_lengths(lzx, lzx->main.lengths, 256);
        put_lzx_lengths(lzx, lzx->main.lengths + 256, 256);
        put_lzx_lengths(lzx, lzx->lengths.lengths, 249);
        lzx->has_codes = true;
        return;
    }
    put_bit(&lzx->writer, 0);
    flush(&lzx->writer);
    for (int i = 0; i < 3; i++) {
        buffer_put_number(&lzx->writer.out, lzx->recent[i], 4);
    }
}

static void put_lzx_match(LzxWriter *lzx, size_t length, size_t distance) {
    size_t slot = 0;
    unsigned extra = 0;
    while (slot < 3 && lzx->recent[slot] != distance) {
        slot++;
    }
    if (slot < 3) {
        lzx->recent[slot] = lzx->recent[0];
    } else {
        slot = symbol_for(distance + 2, 2, &extra);
        memmove(lzx->recent + 1, lzx->recent, 2 * sizeof *lzx->recent);
    }
    lzx->recent[0] = distance;
    put_symbol(&lzx->writer, &lzx->main, 256 + 8 * slot + (length < 9 ? length - 2 : 7));
    if (length >= 9) {
        put_symbol(&lzx->writer, &lzx->lengths, length - 9);
    }
    // Our code for the aligned bits is those bits.
    put_bits(&lzx->writer, distance + 2, extra);
}

static Bytes translate_calls(Context *context, Bytes data) {
    Buffer copy = {.context = context};
    buffer_put(&copy, data);
    for (size_t start = 0; start < data.size; start += FRAME) {
        size_t end = start + bytes_limit(bytes_from(data, start), FRAME).size;
        for (size_t at = start; at + 10 < end; at += data.data[at] == 0xe8 ? 5 : 1) {
            int64_t distance = (int32_t)bytes_u32(data, at + 1);
            int64_t target = (int64_t)at + distance;
            if (data.data[at] == 0xe8 && target >= 0 && distance < LZX_CALL_LIMIT) {
                target = target < LZX_CALL_LIMIT ? target : distance - LZX_CALL_LIMIT;
                buffer_set_number(&copy, at + 1, (uint64_t)target, 4);
            }
        }
    }
    return buffer_bytes(&copy);
}

// Returns how many bytes it has dealt with.
static size_t put_lzx_item(LzxWriter *lzx, unsigned type, Bytes data, size_t at, size_t end) {
    size_t distance = 0;
    size_t length = type == LZX_STORED ? 0 : find_match(&lzx->writer, data, at, end, &distance);
    if (length) {
        put_lzx_match(lzx, length, distance);
    } else if (type == LZX_STORED) {
        buffer_put_number(&lzx->writer.out, data.data[at], 1);
    } else {
        put_symbol(&lzx->writer, &lzx->main, data.data[at]);
    }
    return length ? length : 1;
}

Frames pack_lzx(Context *context, Bytes data) {
    LzxWriter lzx = {{.out = {.context = context}, true},
                     even_code(504, 9),
                     even_code(249, 12),
                     .recent = {1, 1, 1}};
    Frames frames = {0};
    data = translate_calls(context, data);
    put_bit(&lzx.writer, 1);
    put_bits(&lzx.writer, LZX_CALL_LIMIT, 32);
    for (size_t start = 0, at = 0; start < data.size; start += LZX_BLOCK) {
        unsigned type = LZX_VERBATIM + (unsigned)(start / LZX_BLOCK % 3);
        size_t end = start + bytes_limit(bytes_from(data, start), LZX_BLOCK).size;
        start_lzx_block(&lzx, type, end - start);
        while (at < end) {
            size_t frame_end = (at / FRAME + 1) * FRAME;
            at += put_lzx_item(&lzx, type, data, at, frame_end < end ? frame_end : end);
            if (at == end && type == LZX_STORED && (end - start) % 2) {
                buffer_put_number(&lzx.writer.out, 0, 1);
            }
            if (at == frame_end || at == data.size) {
                flush(&lzx.writer);
                APPEND(context, frames, buffer_bytes(&lzx.writer.out));
                lzx.writer.out = (Buffer){.context = context};
            }
        }
    }
    return frames;
}
