// Reads the values of a table, however its editor saved it.
#include "patcher/tables/lexer.h"

#include "pe/base/buffer.h"

#include <string.h>

enum { MOST_SHOWN = 160, MOST_NAME = 128 };

// Shows the line with tabs as spaces, and returns the column of the place.
static unsigned put_line(Text *text, Place place) {
    unsigned column = 1;
    for (Bytes rest = place.line; rest.size;) {
        size_t at = place.line.size - rest.size;
        if (at < place.at) {
            column++;
        }
        uint32_t character = utf8_take(&rest);
        text_put_character(text, is_control(character) ? ' ' : character);
    }
    return column;
}

bool fail_at(Context *context, Place place, const char *format, ...) {
    if (failed(context)) {
        return false;
    }
    char line[MOST_SHOWN];
    Text shown = text_in(line, sizeof line);
    unsigned column = put_line(&shown, place);
    Text text = text_in(context->message, sizeof context->message);
    text_format(&text, "%s:%u:%u: ", place.path, place.number, column);
    va_list values;
    va_start(values, format);
    text_format_list(&text, format, values);
    va_end(values);
    if (place.line.size && column <= shown.size + 1) {
        text_format(&text, "\n    %s\n    %-*s^", line, (int)column - 1, "");
    }
    context->status = STATUS_USAGE;
    return false;
}

// A table starts with ASCII, so UTF-16 shows by its zero bytes even without a byte-order mark.
static Bytes as_utf8(Context *context, Bytes file) {
    uint16_t first = bytes_u16(file, 0);
    bool big_endian = first == 0xfffe || (first && first % 256 == 0);
    if (big_endian || first == 0xfeff || (first && first < 256)) {
        size_t capacity = file.size / 2 * 3 + TEXT_SLACK;
        char *storage = allocate_raw(context, capacity);
        if (!storage) {
            return (Bytes){0};
        }
        Text text = text_in(storage, capacity);
        text_put_utf16(&text, file, big_endian);
        file = bytes_of(storage, text.size);
    }
    Bytes mark = bytes_of_string("\xef\xbb\xbf");
    return bytes_start_with(file, mark) ? bytes_from(file, mark.size) : file;
}

bool lexer_open(Lexer *lexer, Context *context, Source source) {
    *lexer = (Lexer){
        .context = context,
        .rest = as_utf8(context, source.contents),
        .place = {.path = source.path},
        .at = 0,
    };
    if (lexer->rest.size && memchr(lexer->rest.data, 0, lexer->rest.size)) {
        return fail_at(context, (Place){.path = source.path, .number = 1},
                       "this is not a text file. Save it as UTF-8.");
    }
    return !failed(context);
}

// The size of the space at `at`, or 0. Text from a web page has no-break spaces.
static inline unsigned space_at(Bytes line, size_t at) {
    uint8_t byte = line.data[at];
    if (byte == 0xc2 && at + 1 < line.size && line.data[at + 1] == 0xa0) {
        return 2;
    }
    return byte <= ' ';
}

// The first loop is only a quicker way over plain spaces, of which tables have many.
bool lexer_has_more(Lexer *lexer) {
    Bytes line = lexer->place.line;
    size_t at = lexer->at;
    while (at < line.size && line.data[at] <= ' ') {
        at++;
    }
    while (at < line.size && space_at(line, at)) {
        at += space_at(line, at);
    }
    lexer->at = (unsigned)at;
    return at < line.size && line.data[at] != '#' && !failed(lexer->context);
}

void lexer_skip_line(Lexer *lexer) {
    lexer->at = (unsigned)lexer->place.line.size;
}

void lexer_stop(Lexer *lexer) {
    lexer->rest = (Bytes){0};
    lexer->has_stopped = true;
}

static Bytes before_byte(Bytes text, uint8_t byte) {
    const uint8_t *found = text.size ? memchr(text.data, byte, text.size) : NULL;
    return found ? bytes_of(text.data, (size_t)(found - text.data)) : text;
}

// A piece at a time, so that a file with only one of the two line endings is not searched to its
// end.
static size_t line_size(Bytes text) {
    enum { PIECE = 256 };
    size_t size = 0;
    for (size_t more = PIECE; more == PIECE; size += more) {
        more =
            before_byte(before_byte(bytes_limit(bytes_from(text, size), PIECE), '\n'), '\r').size;
    }
    return size;
}

void lexer_end_line(Lexer *lexer) {
    if (lexer_has_more(lexer)) {
        lexer->place.at = lexer->at;
        fail_at(lexer->context, lexer->place, "expected the end of the line");
    }
}

bool lexer_take_line(Lexer *lexer) {
    Bytes rest = lexer->rest;
    if (!rest.size || failed(lexer->context)) {
        return false;
    }
    size_t size = line_size(rest);
    bool ends_in_crlf = bytes_u8(rest, size) == '\r' && bytes_u8(rest, size + 1) == '\n';
    lexer->rest = bytes_from(rest, size + (ends_in_crlf ? 2 : 1));
    lexer->place = (Place){
        .path = lexer->place.path,
        .line = bytes_of(rest.data, size),
        .number = lexer->place.number + 1,
        .at = 0,
    };
    lexer->at = 0;
    return true;
}

bool lexer_next_line(Lexer *lexer) {
    while (lexer_take_line(lexer)) {
        if (lexer_has_more(lexer)) {
            return true;
        }
    }
    return false;
}

static bool expected(Lexer *lexer, const char *what) {
    return fail_at(lexer->context, lexer->place, "expected %s", what);
}

static Bytes take_quoted(Lexer *lexer) {
    Bytes rest = bytes_from(lexer->place.line, lexer->at + 1);
    const uint8_t *end = rest.size ? memchr(rest.data, '"', rest.size) : NULL;
    if (!end) {
        fail_at(lexer->context, lexer->place, "this quote is never closed");
        return (Bytes){0};
    }
    lexer->at += (unsigned)(end - rest.data) + 2;
    return bytes_limit(rest, (size_t)(end - rest.data));
}

// The first loop is only a quicker way over the usual characters.
static size_t end_of_word(Bytes line, size_t at) {
    while (at < line.size && line.data[at] > '#' && line.data[at] <= '~') {
        at++;
    }
    while (at < line.size && line.data[at] != '#' && !space_at(line, at)) {
        at++;
    }
    return at;
}

Bytes take_value(Lexer *lexer, const char *what) {
    Bytes line = lexer->place.line;
    bool more = lexer_has_more(lexer);
    unsigned start = lexer->at;
    lexer->place.at = start;
    Bytes value = {0};
    if (more && line.data[start] == '"') {
        value = take_quoted(lexer);
    } else if (more) {
        lexer->at = (unsigned)end_of_word(line, start);
        value = bytes_of(line.data + start, lexer->at - start);
    }
    if (!value.size) {
        expected(lexer, what);
    }
    return value;
}

const char *take_word(Lexer *lexer, const char *what) {
    return copy_string(lexer->context, take_value(lexer, what));
}

static bool is_name_character(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' ||
           c == '-' || c == '.';
}

bool is_name(const char *text) {
    size_t size = 0;
    while (is_name_character(text[size])) {
        size++;
    }
    return !text[size] && size <= MOST_NAME;
}

const char *take_name(Lexer *lexer, const char *what) {
    const char *name = take_word(lexer, what);
    if (!is_name(name)) {
        fail_at(lexer->context, lexer->place,
                "a name may have up to 128 letters, digits, '_', '-' and '.'");
    }
    return name;
}

static Bytes without_last_spaces(Bytes text) {
    while (text.size) {
        unsigned last = (unsigned)text.size - 1;
        unsigned size = last && space_at(text, last - 1) == 2 ? 2 : space_at(text, last);
        if (!size) {
            break;
        }
        text.size -= size;
    }
    return text;
}

const char *take_text(Lexer *lexer, const char *what) {
    Bytes text = take_value(lexer, what);
    Place start = lexer->place;
    if (bytes_u8(start.line, start.at) != '"') {
        text = before_byte(bytes_from(start.line, start.at), '#');
        lexer->at = start.at + (unsigned)text.size;
        text = without_last_spaces(text);
    }
    return copy_string(lexer->context, text);
}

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
            expected(lexer, what);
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
        expected(lexer, what);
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
        expected(lexer, what);
    }
    return (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
}

// The first letter rules out most words.
static bool may_come_next(const Lexer *lexer, const char *word) {
    uint8_t first = bytes_u8(lexer->place.line, lexer->at);
    return (first | 0x20) == (word[0] | 0x20) || first == '"';
}

bool take_if(Lexer *lexer, const char *word) {
    if (!lexer_has_more(lexer) || !may_come_next(lexer, word)) {
        return false;
    }
    unsigned at = lexer->at;
    unsigned last_at = lexer->place.at;
    if (is_word(take_value(lexer, word), word)) {
        return true;
    }
    lexer->at = at;
    lexer->place.at = last_at;
    return false;
}

void expect_one_of(Lexer *lexer, Strings words) {
    lexer->place.at = lexer->at;
    fail_at(lexer->context, lexer->place, "expected one of: %s",
            list_strings(lexer->context, words));
}

int take_one_of(Lexer *lexer, const Word *words) {
    for (const Word *word = words; word->word; word++) {
        if (take_if(lexer, word->word)) {
            return word->value;
        }
    }
    Strings all = {0};
    for (const Word *word = words; word->word; word++) {
        APPEND(lexer->context, all, word->word);
    }
    expect_one_of(lexer, all);
    return words->value;
}
