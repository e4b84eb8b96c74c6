// A build step: checks the language files, and writes the ids of their texts for the payloads.
//
// usage: words check ENGLISH FILE...      reports mistakes
//        words complete ENGLISH FILE...   reports mistakes, and texts that are missing
//        words names PART ENGLISH         prints the ids of a game's texts, or of `common`
#include "patcher/tables/access_keys.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_FILE = 1 << 20 };

static Context context;
static English english;
static int mistakes;

static void report(const char *message) {
    fprintf(stderr, "%s\n", message);
    mistakes++;
}

static Source read_source(const char *path) {
    uint8_t *contents = allocate_raw(&context, MOST_FILE);
    FILE *file = fopen(path, "rb");
    if (!file || !contents) {
        perror(path);
        exit(1);
    }
    size_t size = fread(contents, 1, MOST_FILE, file);
    fclose(file);
    return (Source){.path = path, .contents = bytes_of(contents, size)};
}

static void check_ids(void) {
    const TextEntry *entries = english.entries.items;
    const Translation *texts = english.language.texts;
    for (size_t i = 0; i < english.entries.count; i++) {
        for (size_t j = 0; j < i; j++) {
            bool share_a_game = entry_serves(&entries[i], entries[j].part) ||
                                entry_serves(&entries[j], entries[i].part);
            if (share_a_game && text_id(&entries[i]) == text_id(&entries[j])) {
                report(format_string(&context,
                                     "%s:%u: '%s' has the id of '%s', on line %u. Rename it.",
                                     english.language.path, texts[i].line, entries[i].name,
                                     entries[j].name, texts[j].line));
            }
        }
    }
}

static void report_missing_texts(const Language *language) {
    unsigned line = 1; // Of the last text found, after which a missing one belongs.
    for (size_t i = 0; i < english.entries.count; i++) {
        const TextEntry *entry = &english.entries.items[i];
        if (language->texts[i].line) {
            line = language->texts[i].line;
        } else {
            report(format_string(&context,
                                 "%s:%u: '%s' of [%s] is missing after this line; see %s:%u.",
                                 language->path, line, entry->name, entry->part,
                                 english.language.path, english.language.texts[i].line));
        }
    }
}

static void check_file(const char *path, bool must_be_complete) {
    Language language;
    if (!read_language(&context, read_source(path), &english, &language)) {
        report(take_error(&context));
        return;
    }
    doubt_access_keys(&context, &english, &language);
    for (size_t i = 0; i < language.doubts.count; i++) {
        report(language.doubts.items[i]);
    }
    if (!language.ids[0]) {
        report(
            format_string(&context, "%s:1: a built-in file needs 'ids' under [language].", path));
    }
    if (must_be_complete) {
        report_missing_texts(&language);
    }
}

// The first path is that of the English file.
static bool check(char **paths, bool must_be_complete) {
    if (!read_english(&context, read_source(*paths), &english)) {
        report(context.message);
        return false;
    }
    check_ids();
    for (; *paths; paths++) {
        check_file(*paths, must_be_complete);
    }
    return !mistakes;
}

static void put_upper(const char *text) {
    while (*text) {
        putchar(toupper((unsigned char)*text++));
    }
}

static void put_guard(const char *directive, const char *part) {
    printf("#%s PATCHES_", directive);
    put_upper(part);
    puts("_WORD_NAMES_H");
}

static bool write_names(const char *part) {
    printf("// The ids of the texts of [%s]. Written by `make binaries` from %s.\n", part,
           english.language.path);
    put_guard("ifndef", part);
    put_guard("define", part);
    if (!strings_equal(part, "common")) {
        puts("\n#include \"patches/common/words.h\"");
    }
    puts("\nenum {");
    for (EACH(const TextEntry, entry, english.entries)) {
        if (strings_equal(entry->part, part)) {
            printf("    WORD_");
            put_upper(entry->name);
            printf(" = 0x%08lx,\n", (unsigned long)text_id(entry));
        }
    }
    puts("};\n\n#endif");
    return fflush(stdout) == 0;
}

int main(int argc, char **argv) {
    context_open(&context, (Allocator){malloc, free});
    const char *command = argc > 2 ? argv[1] : "";
    if (strings_equal(command, "check") || strings_equal(command, "complete")) {
        return check(argv + 2, strings_equal(command, "complete")) ? 0 : 1;
    }
    if (argc > 3 && strings_equal(command, "names")) {
        return check(argv + 3, false) && write_names(argv[2]) ? 0 : 1;
    }
    fputs("usage: words check|complete|names PART ENGLISH FILE...\n", stderr);
    return 2;
}
