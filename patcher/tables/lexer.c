// Finds the lines and words of a table, however its editor saved it.
#include "patcher/tables/lexer.h"

#include "pe/base/buffer.h"

#include <string.h>

enum { MOST_NAME = 128 };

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
    // Most runs need only the first lines of a built-in table, and should not touch the rest.
    if (!source.is_built_in && lexer->rest.size && memchr(lexer->rest.data, 0, lexer->rest.size)) {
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
    enum { PIECE = 128 };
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

bool fail_expecting(Lexer *lexer, const char *what) {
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
        fail_expecting(lexer, what);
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

const char *as_identifier(Context *context, const char *text) {
    Buffer word = {.context = context};
    for (; *text; text++) {
        bool is_kept = is_name((char[]){*text, '\0'}) && *text != '-' && *text != '.';
        buffer_put(&word, bytes_of(is_kept ? text : "_", 1));
    }
    return copy_string(context, buffer_bytes(&word));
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
