// Reads the lines of a language file, and files each text under its English entry.
#include "patcher/tables/language_file.h"

#include "patcher/tables/placeholders.h"
#include "patcher/tables/values.h"

enum { NAME_ROOM = 48, MOST_TEXT = 1500, MOST_POINTS = 72, MOST_DOUBTS = 20 };
enum { PRIMARY_LANGUAGE = 0x3ff };

typedef struct {
    Lexer lexer;
    bool is_trusted;
    Language *language;
    // Of the heading and the line that were read last.
    const char *part;
    const char *menu;
    char name[NAME_ROOM];
    Bytes text;
} Reader;

static uint8_t next_byte(Lexer *lexer) {
    lexer_has_more(lexer);
    return bytes_u8(lexer->place.line, lexer->at);
}

static bool take_byte_if(Lexer *lexer, uint8_t byte) {
    if (next_byte(lexer) != byte) {
        return false;
    }
    lexer->at++;
    return true;
}

static bool is_name_letter(uint8_t c) {
    return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || c == '_' || c == '-';
}

// Empty if no name comes next.
static Bytes take_short_name(Lexer *lexer) {
    lexer_has_more(lexer);
    Bytes rest = bytes_from(lexer->place.line, lexer->at);
    size_t size = 0;
    while (size < NAME_ROOM - 1 && is_name_letter(bytes_u8(rest, size))) {
        size++;
    }
    lexer->place.at = lexer->at;
    lexer->at += (unsigned)size;
    return bytes_limit(rest, size);
}

static void read_heading(Reader *reader) {
    Lexer *lexer = &reader->lexer;
    reader->part = copy_string(lexer->context, take_short_name(lexer));
    reader->menu = copy_string(lexer->context, take_short_name(lexer));
    if (!*reader->part || !take_byte_if(lexer, ']') || lexer_has_more(lexer)) {
        fail_at(lexer->context, lexer->place,
                "expected a heading such as [common] or [common extras]");
    }
}

// A # in a text is part of it, and so is a no-break space at either end.
static Bytes take_rest_of_line(Lexer *lexer) {
    while (lexer->at < lexer->place.line.size && lexer->place.line.data[lexer->at] <= ' ') {
        lexer->at++;
    }
    lexer->place.at = lexer->at;
    Bytes text = bytes_from(lexer->place.line, lexer->at);
    while (text.size && text.data[text.size - 1] <= ' ') {
        text.size--;
    }
    return text;
}

// Returns what is wrong with the text, or NULL.
static const char *text_fault(Bytes text) {
    if (!text.size) {
        return "there is no text after the =. Leave the line out to keep the text as it is";
    }
    if (text.size > MOST_TEXT) {
        return "this text is too long. A text may have up to 1,500 bytes";
    }
    while (text.size) {
        uint32_t character = utf8_take(&text);
        if (character == REPLACEMENT_CHARACTER) {
            return "this text is in an old encoding. Save the file as UTF-8";
        }
        if (character > UINT16_MAX) {
            return "the games cannot show a character beyond U+FFFF, such as an emoji";
        }
        if (character == '\\' && bytes_u8(text, 0) != 'n') {
            return "a backslash may only begin \\n, which breaks the line";
        }
    }
    return NULL;
}

static void read_ids(Lexer *lexer, Language *language) {
    size_t count = 0;
    do {
        language->ids[count] = (uint16_t)take_number(lexer, "a language id", UINT16_MAX);
        if (!language->ids[count++]) {
            fail_at(lexer->context, lexer->place, "0 is not the id of a language");
        }
    } while (count < MOST_LANGUAGE_IDS && lexer_has_more(lexer));
}

static void read_setting(Reader *reader) {
    Lexer *lexer = &reader->lexer;
    if (strings_equal(reader->name, "ids")) {
        read_ids(lexer, reader->language);
    } else if (strings_equal(reader->name, "points")) {
        reader->language->points = (uint32_t)take_number(lexer, "a font's size", MOST_POINTS);
    } else {
        fail_at(lexer->context, lexer->place, "expected 'ids' or 'points' under [language]");
    }
    lexer_end_line(lexer);
}

static void read_name(Reader *reader) {
    Lexer *lexer = &reader->lexer;
    Bytes name = take_short_name(lexer);
    store_bytes((uint8_t *)reader->name, name);
    reader->name[name.size] = '\0';
    if (!name.size || !take_byte_if(lexer, '=')) {
        fail_at(lexer->context, lexer->place,
                "expected a line such as 'name = text'. A text must stay on one line");
    } else if (!*reader->part) {
        fail_at(lexer->context, lexer->place,
                "a heading such as [common] must come before this line");
    }
}

// Reads on to the next line that has a text. False at the end, and after an error.
static bool next_text(Reader *reader) {
    Lexer *lexer = &reader->lexer;
    while (lexer_next_line(lexer)) {
        if (take_byte_if(lexer, '[')) {
            read_heading(reader);
            continue;
        }
        read_name(reader);
        if (strings_equal(reader->part, "language")) {
            read_setting(reader);
            continue;
        }
        reader->text = take_rest_of_line(lexer);
        const char *fault = reader->is_trusted ? NULL : text_fault(reader->text);
        if (fault) {
            fail_at(lexer->context, lexer->place, "%s", fault);
        }
        return !failed(lexer->context);
    }
    return false;
}

static bool open_reader(Reader *reader, Context *context, Source source, Language *language) {
    *language = (Language){.path = source.path};
    *reader = (Reader){.is_trusted = source.is_built_in, .language = language, .part = ""};
    return lexer_open(&reader->lexer, context, source);
}

// The position of the English entry for the line that was read last, or NULL.
static const IndexEntry *find_entry(const English *english, const Reader *reader) {
    for (NAMED(found, english->names, reader->name)) {
        if (strings_equal(english->entries.items[found->at].part, reader->part)) {
            return found;
        }
    }
    return NULL;
}

static bool refuse_second_text(const Reader *reader, unsigned first_line) {
    return fail_at(reader->lexer.context, reader->lexer.place,
                   "'%s' has a text already, on line %u", reader->name, first_line);
}

bool read_english(Context *context, Source source, English *english) {
    *english = (English){0};
    LIST(Translation) texts = {0};
    Reader reader;
    open_reader(&reader, context, source, &english->language);
    while (next_text(&reader)) {
        const IndexEntry *earlier = find_entry(english, &reader);
        if (earlier && texts.items) {
            return refuse_second_text(&reader, texts.items[earlier->at].line);
        }
        TextEntry entry = {reader.part, reader.menu,
                           copy_string(context, bytes_of_string(reader.name))};
        index_add(context, &english->names, entry.name, english->entries.count);
        APPEND(context, english->entries, entry);
        APPEND(context, texts, (Translation){reader.text, reader.lexer.place.number});
    }
    english->language.texts = texts.items;
    return !failed(context);
}

static bool differ_only_in_underscores(const char *a, const char *b) {
    while (*a || *b) {
        if (*a == '_' || *a == '-') {
            a++;
        } else if (*b == '_') {
            b++;
        } else if (*a++ != *b++) {
            return false;
        }
    }
    return true;
}

// The usual slips are a wrong heading and a missing underscore.
static const char *suggest_name(const Reader *reader, const English *english) {
    for (EACH(const TextEntry, entry, english->entries)) {
        if (differ_only_in_underscores(reader->name, entry->name)) {
            return format_string(reader->lexer.context, " Did you mean '%s' under [%s]?",
                                 entry->name, entry->part);
        }
    }
    return "";
}

// A later release may drop a text, and a mod that has it must still apply.
static void doubt_unknown_name(const Reader *reader, const English *english) {
    Context *context = reader->lexer.context;
    if (reader->language->doubts.count < MOST_DOUBTS) {
        const char *doubt = format_string(
            context, "%s:%u: there is no text '%s' under [%s], so this line has no effect.%s",
            reader->language->path, reader->lexer.place.number, reader->name, reader->part,
            suggest_name(reader, english));
        APPEND(context, reader->language->doubts, doubt);
    }
}

bool read_language(Context *context, Source source, const English *english, Language *language) {
    Reader reader;
    open_reader(&reader, context, source, language);
    language->texts = allocate(context, english->entries.count, sizeof *language->texts);
    bool is_empty = true;
    while (next_text(&reader)) {
        is_empty = false;
        const IndexEntry *found = find_entry(english, &reader);
        if (!found) {
            doubt_unknown_name(&reader, english);
            continue;
        }
        Translation *translation = &language->texts[found->at];
        if (translation->line) {
            return refuse_second_text(&reader, translation->line);
        }
        *translation = (Translation){reader.text, reader.lexer.place.number};
        if (!reader.is_trusted) {
            check_placeholders(context, reader.lexer.place, reader.text,
                               english->language.texts[found->at].text);
        }
    }
    if (is_empty) {
        const char *doubt = format_string(context, "%s has no texts in it.", source.path);
        APPEND(context, language->doubts, doubt);
    }
    return !failed(context);
}

bool entry_serves(const TextEntry *entry, const char *game) {
    return strings_equal(entry->part, "common") || strings_equal(entry->part, game);
}

// An id depends on the name alone, so adding a text changes no payload that does not use it. It is
// the name's FNV-1a hash, cut to fit an int.
uint32_t text_id(const TextEntry *entry) {
    uint32_t hash = 0x811c9dc5;
    for (const char *at = entry->name; *at; at++) {
        hash = (hash ^ (uint8_t)*at) * 0x01000193;
    }
    return hash & INT32_MAX;
}

bool language_serves(const Language *language, uint32_t id) {
    for (size_t i = 0; i < MOST_LANGUAGE_IDS && language->ids[i]; i++) {
        if (language->ids[i] == id || language->ids[i] == (id & PRIMARY_LANGUAGE)) {
            return true;
        }
    }
    return false;
}
