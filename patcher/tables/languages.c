// Finds the language files among the built-in sources, and writes one game's part of them.
#include "patcher/tables/languages.h"

#include "pe/base/buffer.h"

static bool is_language_file(const Source *source) {
    return source->is_built_in && string_ends_like(source->path, ".txt");
}

static bool has_part(const English *english, const char *game) {
    for (EACH(const TextEntry, entry, english->entries)) {
        if (strings_equal(entry->part, game)) {
            return true;
        }
    }
    return false;
}

bool read_languages(Context *context, const Catalog *catalog, const char *game,
                    Languages *languages) {
    *languages = (Languages){0};
    const Source *english = find_source(catalog, "patches/languages/en.txt", true);
    if (!english || !read_english(context, *english, &languages->english) ||
        !has_part(&languages->english, game)) {
        return !failed(context);
    }
    languages->english_file = *english;
    APPEND(context, languages->all, languages->english.language);
    for (EACH(const Source, source, catalog->sources)) {
        Language language;
        if (source != english && is_language_file(source) &&
            read_language(context, *source, &languages->english, &language)) {
            APPEND(context, languages->all, language);
        }
    }
    return !failed(context);
}

// The last one counts, as in patches/common/words.c.
Language *find_language(const Languages *languages, uint32_t id) {
    Language *found = NULL;
    for (EACH(Language, language, languages->all)) {
        if (language_serves(language, id)) {
            found = language;
        }
    }
    return found;
}

static void put_text(Buffer *out, const char *text) {
    buffer_put(out, bytes_of_string(text));
}

static void put_settings(Buffer *out, const Language *language) {
    put_text(out, "# What the patches say. Change any text, and delete the lines that you leave as "
                  "they are.\n"
                  "# Keep each %s, %d and %f, in their order. An & marks the access key.\n\n"
                  "[language]\n"
                  "# The editions that show these texts. Without this line, every edition does.\n"
                  "ids =");
    for (size_t i = 0; i < MOST_LANGUAGE_IDS && language->ids[i]; i++) {
        put_text(out, format_string(out->context, " 0x%02x", language->ids[i]));
    }
    put_text(out, format_string(out->context, "\npoints = %u\n", language->points));
}

static bool share_a_heading(const TextEntry *a, const TextEntry *b) {
    return strings_equal(a->part, b->part) && strings_equal(a->menu, b->menu);
}

// Moves `file` on to `line`, and gives the comments that stand right above that line.
static Bytes comments_above(Context *context, Lexer *file, unsigned line) {
    Buffer comments = {.context = context};
    while (file->place.number + 1 < line && lexer_take_line(file)) {
        if (bytes_u8(file->place.line, 0) == '#') {
            buffer_put(&comments, file->place.line);
            put_text(&comments, "\n");
        } else {
            comments.size = 0;
        }
    }
    return buffer_bytes(&comments);
}

static void put_texts(Buffer *out, const Languages *languages, const Language *language,
                      const char *game) {
    const English *english = &languages->english;
    Lexer file;
    lexer_open(&file, out->context, languages->english_file);
    const TextEntry *last = NULL;
    for (size_t i = 0; i < english->entries.count; i++) {
        const TextEntry *entry = &english->entries.items[i];
        Translation model = english->language.texts[i];
        if (!entry_serves(entry, game)) {
            continue;
        }
        if (!last || !share_a_heading(last, entry)) {
            put_text(out, format_string(out->context, "\n[%s%s%s]\n", entry->part,
                                        *entry->menu ? " " : "", entry->menu));
        }
        last = entry;
        buffer_put(out, comments_above(out->context, &file, model.line));
        put_text(out, join_strings(out->context, entry->name, " = "));
        buffer_put(out, language->texts[i].line ? language->texts[i].text : model.text);
        put_text(out, "\n");
    }
}

Bytes starting_words(Context *context, const Catalog *catalog, const char *game, uint32_t id) {
    Languages languages;
    if (!read_languages(context, catalog, game, &languages) || !languages.all.count) {
        return (Bytes){0};
    }
    const Language *language = find_language(&languages, id);
    if (!language) {
        language = &languages.all.items[0];
    }
    Buffer out = {.context = context};
    put_settings(&out, language);
    put_texts(&out, &languages, language, game);
    return buffer_bytes(&out);
}
