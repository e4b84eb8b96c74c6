// A number is decimal, or hexadecimal after 0x. Bytes, hashes and colours are always hexadecimal.
#include "patcher/tables/values.h"
#include "pe/base/buffer.h"

unsigned digit_value(uint8_t c) {
    unsigned letter = (c | 0x20u) - 'a';
    if (c >= '0' && c <= '9') {
        return (unsigned)c - '0';
    }
    return letter < 6 ? letter + 10 : 16;
}

static uint64_t read_number(Lexer *lexer, Bytes digits, const char *what, uint64_t most) {
    bool hex = digits.size > 2 && digits.data[0] == '0' && (digits.data[1] | 0x20) == 'x';
    // A debugger shows 01003512; reading that as decimal would be a silent mistake.
    bool valid = hex || digits.size == 1 || (digits.size && digits.data[0] != '0');
    unsigned base = hex ? 16 : 10;
    uint64_t value = 0;
    bool fits = true;
    for (size_t i = hex ? 2 : 0; i < digits.size; i++) {
        unsigned digit = digit_value(digits.data[i]);
        valid = valid && digit < base;
        fits = fits && value <= (hex ? UINT64_MAX / 16 : UINT64_MAX / 10 - 1);
        value = value * base + digit;
    }
    if (!valid) {
        fail_at(lexer->context, lexer->place, "expected %s: decimal, or hexadecimal after 0x",
                what);
    } else if (!fits || value > most) {
        fail_at(lexer->context, lexer->place, "this is too large for %s; the most is 0x%llx", what,
                (unsigned long long)most);
    }
    return failed(lexer->context) ? 0 : value;
}

uint64_t take_number(Lexer *lexer, const char *what, uint64_t most) {
    return read_number(lexer, take_value(lexer, what), what, most);
}

uint64_t take_integer(Lexer *lexer, size_t width) {
    uint64_t most = UINT64_MAX >> (64 - 8 * width);
    Bytes value = take_value(lexer, "a number");
    if (bytes_u8(value, 0) == '-') {
        return 0 - read_number(lexer, bytes_from(value, 1), "a negative number", most / 2 + 1);
    }
    return read_number(lexer, value, "a number", most);
}

bool number_comes_next(Lexer *lexer) {
    return lexer_has_more(lexer) && digit_value(lexer->place.line.data[lexer->at]) < 10;
}

// Stores a byte for each two digits.
static bool store_hex(uint8_t *out, Bytes digits) {
    for (size_t i = 0; i < digits.size; i += 2) {
        unsigned high = digit_value(digits.data[i]);
        unsigned low = digit_value(bytes_u8(digits, i + 1));
        if (high > 15 || low > 15) {
            return false;
        }
        out[i / 2] = (uint8_t)(high << 4 | low);
    }
    return true;
}

static bool comes_next(Lexer lexer, const Word *words) {
    for (const Word *word = words; word && word->word; word++) {
        if (take_if(&lexer, word->word)) {
            return true;
        }
    }
    return false;
}

Bytes take_bytes(Lexer *lexer, const Word *enders) {
    const char *what = "bytes as pairs of hex digits, such as e8 5c";
    Buffer bytes = {.context = lexer->context};
    do {
        Bytes digits = take_value(lexer, what);
        size_t at = bytes.size;
        buffer_put_zeros(&bytes, (digits.size + 1) / 2);
        if (!failed(lexer->context) && !store_hex(bytes.data + at, digits)) {
            fail_expecting(lexer, what);
        }
    } while (lexer_has_more(lexer) && !comes_next(*lexer, enders));
    return buffer_bytes(&bytes);
}

Digest take_hash(Lexer *lexer) {
    const char *what = "sha256: and 64 hex digits";
    Bytes prefix = bytes_of_string("sha256:");
    Bytes value = take_value(lexer, what);
    Bytes digits = bytes_from(value, prefix.size);
    Digest digest = {0};
    if (!is_word(bytes_limit(value, prefix.size), "sha256:") || digits.size / 2 != DIGEST_SIZE ||
        digits.size % 2 || !store_hex(digest.bytes, digits)) {
        fail_expecting(lexer, what);
    }
    return digest;
}

uint32_t take_rgb(Lexer *lexer) {
    const char *what = "a colour as six hex digits, such as 1e90ff. Leave out the #, which starts "
                       "a comment";
    Bytes digits = take_value(lexer, what);
    if (bytes_u8(digits, 0) == '#') {
        digits = bytes_from(digits, 1);
    }
    uint8_t rgb[3] = {0};
    if (digits.size != 2 * sizeof rgb || !store_hex(rgb, digits)) {
        fail_expecting(lexer, what);
    }
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}
