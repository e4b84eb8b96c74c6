// A table has its texts in UTF-8, and a program mostly has them in UTF-16.
#include "patcher/tables/escapes.h"
#include "patcher/tables/values.h"
#include "pe/base/buffer.h"

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, FIRST_OF_TWO_UNITS = 0x10000 };

static const struct {
    char letter;
    char character;
} escapes[] = {{'n', '\n'}, {'r', '\r'}, {'t', '\t'}, {'"', '"'}, {'\\', '\\'}};

static void put_character(Buffer *out, uint32_t character, bool is_wide) {
    if (!is_wide) {
        char storage[2 * TEXT_SLACK];
        Text text = text_in(storage, sizeof storage);
        text_put_character(&text, character);
        buffer_put(out, bytes_of(storage, text.size));
    } else if (character < FIRST_OF_TWO_UNITS) {
        buffer_put_number(out, character, 2);
    } else {
        buffer_put_number(out, HIGH_SURROGATE + ((character - FIRST_OF_TWO_UNITS) >> 10), 2);
        buffer_put_number(out, LOW_SURROGATE + (character & 0x3ff), 2);
    }
}

// `rest` follows a backslash. One that starts no escape stands for itself.
static uint32_t take_escape(Bytes *rest) {
    for (size_t i = 0; i < COUNT_OF(escapes); i++) {
        if (bytes_u8(*rest, 0) == (uint8_t)escapes[i].letter) {
            *rest = bytes_from(*rest, 1);
            return (uint8_t)escapes[i].character;
        }
    }
    uint32_t unit = 0;
    for (size_t i = 1; i <= 4; i++) {
        if (bytes_u8(*rest, 0) != 'u' || digit_value(bytes_u8(*rest, i)) > 15) {
            return '\\';
        }
        unit = unit << 4 | digit_value(rest->data[i]);
    }
    *rest = bytes_from(*rest, 5);
    return unit;
}

static Bytes take_between_quotes(Lexer *lexer) {
    Bytes rest = bytes_from(lexer->place.line, lexer->at + 1);
    size_t size = 0;
    while (size < rest.size && rest.data[size] != '"') {
        size += rest.data[size] == '\\' ? 2 : 1;
    }
    lexer->place.at = lexer->at;
    if (size >= rest.size) {
        fail_at(lexer->context, lexer->place, "this quote is never closed");
        return (Bytes){0};
    }
    lexer->at += (unsigned)size + 2;
    return bytes_limit(rest, size);
}

Bytes take_escaped(Lexer *lexer, bool is_wide) {
    bool is_quoted = lexer_has_more(lexer) && lexer->place.line.data[lexer->at] == '"';
    Bytes rest =
        is_quoted ? take_between_quotes(lexer) : bytes_of_string(take_text(lexer, "a text"));
    Buffer out = {.context = lexer->context};
    while (rest.size) {
        size_t before = rest.size;
        uint32_t character = utf8_take(&rest);
        if (character == REPLACEMENT_CHARACTER && before - rest.size < 3) {
            fail_at(lexer->context, lexer->place,
                    "this text is in an old encoding. Save the table as UTF-8");
        }
        put_character(&out, character == '\\' ? take_escape(&rest) : character, is_wide);
    }
    return buffer_bytes(&out);
}

const char *escaped(Context *context, Bytes text) {
    Buffer out = {.context = context};
    put_character(&out, '"', false);
    for (size_t at = 0; at < text.size; at += 2) {
        uint32_t unit = bytes_u16(text, at);
        size_t i = 0;
        while (i < COUNT_OF(escapes) && (uint8_t)escapes[i].character != unit) {
            i++;
        }
        if (i < COUNT_OF(escapes)) {
            buffer_put(&out, bytes_of((char[]){'\\', escapes[i].letter}, 2));
        } else if (is_control(unit) || unit >> 11 == HIGH_SURROGATE >> 11) {
            buffer_put(&out, bytes_of_string(format_string(context, "\\u%04x", unit)));
        } else {
            put_character(&out, unit, false);
        }
    }
    return join_bytes(context, buffer_bytes(&out), bytes_of_string("\""));
}
