// Escapes, paths and the keys of resources.
#include "patcher/tables/texts.h"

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

const char *lower_case(Context *context, const char *text) {
    Buffer out = {.context = context};
    for (; *text; text++) {
        bool is_upper = *text >= 'A' && *text <= 'Z';
        buffer_put_number(&out, (uint8_t)(is_upper ? *text - 'A' + 'a' : *text), 1);
    }
    return copy_string(context, buffer_bytes(&out));
}

const char *as_identifier(Context *context, const char *text) {
    Buffer word = {.context = context};
    for (; *text; text++) {
        bool is_kept = is_name((char[]){*text, '\0'}) && *text != '-' && *text != '.';
        buffer_put(&word, bytes_of(is_kept ? text : "_", 1));
    }
    return copy_string(context, buffer_bytes(&word));
}

const char *with_slashes(Context *context, const char *path) {
    Buffer out = {.context = context};
    while (path[0] == '.' && (path[1] == '/' || path[1] == '\\')) {
        path += 2;
    }
    for (; *path; path++) {
        buffer_put(&out, bytes_of(*path == '\\' ? "/" : path, 1));
    }
    return copy_string(context, buffer_bytes(&out));
}

// Windows drops the spaces and dots at the end of a name.
bool leaves_folder(const char *path) {
    bool is_all_dots = true;
    for (;; path++) {
        bool is_end = *path == '/' || !*path;
        if (*path == ':' || *path == '\\' || (is_end && is_all_dots)) {
            return true;
        }
        if (!*path) {
            return false;
        }
        is_all_dots = is_end || (is_all_dots && (*path == '.' || *path == ' '));
    }
}

const char *take_file(Lexer *lexer) {
    const char *path = with_slashes(lexer->context, take_text(lexer, "a file"));
    if (leaves_folder(path)) {
        fail_at(lexer->context, lexer->place,
                "a mod may not use a file outside its own folder. Put the file beside this table, "
                "or in a "
                "folder there");
    }
    return path;
}

static const Word types[] = {
    {"bitmap", PE_TYPE_BITMAP},
    {"icon", PE_TYPE_ICON},
    {"menu", PE_TYPE_MENU},
    {"dialog", PE_TYPE_DIALOG},
    {"accelerators", PE_TYPE_ACCELERATORS},
    {"rcdata", PE_TYPE_DATA},
    {"version", PE_TYPE_VERSION},
    {"manifest", PE_TYPE_MANIFEST},
    {0},
};

// Windows seeks a name in upper case.
static PeKey take_key(Lexer *lexer, const char *what) {
    if (number_comes_next(lexer)) {
        return (PeKey){.number = (uint32_t)take_number(lexer, what, UINT16_MAX)};
    }
    bool is_quoted = lexer_has_more(lexer) && lexer->place.line.data[lexer->at] == '"';
    Buffer name = {.context = lexer->context};
    if (is_quoted) {
        buffer_put(&name, take_escaped(lexer, true));
    } else {
        for (const char *at = take_name(lexer, what); *at; at++) {
            put_character(&name, (uint8_t)(*at >= 'a' && *at <= 'z' ? *at - 'a' + 'A' : *at), true);
        }
    }
    if (name.size == 0 || name.size > UINT16_MAX) {
        fail_at(lexer->context, lexer->place, "expected %s", what);
    }
    return (PeKey){.name = buffer_bytes(&name)};
}

PeKey take_resource_type(Lexer *lexer) {
    bool is_quoted = lexer_has_more(lexer) && lexer->place.line.data[lexer->at] == '"';
    for (const Word *type = types; !is_quoted && type->word; type++) {
        if (take_if(lexer, type->word)) {
            return (PeKey){.number = (uint32_t)type->value};
        }
    }
    return take_key(lexer, "a type such as bitmap");
}

PeKey take_resource_id(Lexer *lexer) {
    return take_key(lexer, "the resource's id");
}

static const char *key_words(Context *context, PeKey key) {
    return key.name.size ? escaped(context, key.name) : format_string(context, "%u", key.number);
}

const char *resource_words(Context *context, PeKey type, PeKey id) {
    const Word *known = types;
    while (known->word && !pe_keys_equal(type, (PeKey){.number = (uint32_t)known->value})) {
        known++;
    }
    const char *first = known->word ? known->word : key_words(context, type);
    first = join_strings(context, first, " ");
    return join_strings(context, first, key_words(context, id));
}
