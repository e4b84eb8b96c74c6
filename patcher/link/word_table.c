// Writes all parts of the table at once, when a payload first asks for one.
#include "patcher/link/word_table.h"

#include "patcher/link/translations.h"
#include "pe/base/buffer.h"

#include <string.h>

typedef struct {
    const Languages *languages;
    LIST(size_t) shown; // The positions of the entries that this game has.
    Buffer texts;
    Buffer language_list;
    Buffer places;
    size_t room; // In units of UTF-16.
} Writer;

// The only escape that a text can have is \n.
static void put_text(Buffer *out, Bytes text) {
    const uint8_t *escape = NULL;
    while (text.size && (escape = memchr(text.data, '\\', text.size))) {
        size_t before = (size_t)(escape - text.data);
        buffer_put(out, bytes_limit(text, before));
        buffer_put_number(out, '\n', 1);
        text = bytes_from(text, before + 2);
    }
    buffer_put(out, text);
    buffer_put_number(out, 0, 1);
}

static void put_language(Writer *writer, const Language *language) {
    for (size_t i = 0; i < MOST_LANGUAGE_IDS; i++) {
        buffer_put_number(&writer->language_list, language->ids[i], 2);
    }
    uint32_t points = language->points ? language->points : writer->languages->all.items[0].points;
    buffer_put_number(&writer->language_list, points, 4);
    buffer_put_number(&writer->language_list, writer->texts.size, 4);
    for (EACH(const size_t, position, writer->shown)) {
        put_text(&writer->texts, language->texts[*position].text);
    }
}

// No text has more units of UTF-16 than it has bytes of UTF-8.
static void put_place(Writer *writer, size_t position) {
    size_t longest = 0;
    for (EACH(const Language, language, writer->languages->all)) {
        if (language->texts[position].text.size > longest) {
            longest = language->texts[position].text.size;
        }
    }
    const TextEntry *entry = &writer->languages->english.entries.items[position];
    buffer_put_number(&writer->places, text_id(entry), 4);
    buffer_put_number(&writer->places, writer->room, 4);
    writer->room += longest + 1;
}

static void add_count(Program *program, const char *name, size_t count, const char *owner) {
    Buffer number = {.context = program->context};
    buffer_put_number(&number, count, 4);
    add_fact(program, name, buffer_bytes(&number), owner);
}

void add_word_table(Program *program, const char *owner) {
    Context *context = program->context;
    const Languages *languages = gather_languages(program);
    if (!languages || !languages->all.count) {
        return;
    }
    Buffer empty = {.context = context};
    Writer writer = {
        .languages = languages, .texts = empty, .language_list = empty, .places = empty};
    for (size_t i = 0; i < languages->english.entries.count; i++) {
        if (entry_serves(&languages->english.entries.items[i], program->build->game)) {
            APPEND(context, writer.shown, i);
            put_place(&writer, i);
        }
    }
    for (EACH(const Language, language, languages->all)) {
        put_language(&writer, language);
    }
    add_count(program, "word_count", writer.shown.count, owner);
    add_count(program, "word_language_count", languages->all.count, owner);
    add_fact(program, "word_languages", buffer_bytes(&writer.language_list), owner);
    add_fact(program, "word_places", buffer_bytes(&writer.places), owner);
    add_fact(program, "word_texts", buffer_bytes(&writer.texts), owner);
    Chunk *room = add_fact(program, "word_room", (Bytes){0}, owner);
    if (room) {
        room->kind = CHUNK_ZERO;
        room->size = (uint32_t)(2 * writer.room);
    }
}
