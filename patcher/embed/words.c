// A build step: checks the language tables, and writes them as C for the payloads.
//
// usage: words check ENGLISH TABLE...        reports mistakes
//        words complete ENGLISH TABLE...     reports mistakes, and texts that are missing
//        words names PART ENGLISH            prints the ids of a game's texts, or of `common`
//        words texts GAME ENGLISH TABLE...   prints what patches/common/word_table.h declares
#include "patcher/embed/language.h"

#include <ctype.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LANGUAGES = 32, MOST_IDS = 4 };

typedef struct {
    long ids[MOST_IDS], points;
} Facts;

static Language languages[MOST_LANGUAGES];
static Facts facts[MOST_LANGUAGES];
static const Language *const english = languages;
static int count;

static void read_numbers(const Language *language, const Entry *wanted, long *numbers, int most) {
    const Entry *entry = find_entry(language, wanted);
    if (!entry) {
        return;
    }
    const char *at = entry->text;
    for (int i = 0; *at; i++) {
        char *end;
        long number = strtol(at, &end, 0);
        if (i == most || number < 1 || number > 0xffff) {
            report(language, entry->line, "'%s' takes numbers, at most %d", entry->name, most);
            return;
        }
        numbers[i] = number;
        at = end;
    }
}

// An id depends on the name alone, so adding a text changes no payload that does not use it. It is
// the name's FNV-1a hash, cut to fit an int.
static long id_of(const Entry *entry) {
    uint32_t hash = 0x811c9dc5;
    for (const char *at = entry->name; *at; at++) {
        hash = (hash ^ (unsigned char)*at) * 0x01000193;
    }
    return (long)(hash & INT32_MAX);
}

static void check_ids(void) {
    for (const Entry *entry = english->entries; entry < english->entries + english->count;
         entry++) {
        for (const Entry *earlier = english->entries; earlier < entry; earlier++) {
            if (id_of(earlier) == id_of(entry) && share_a_game(earlier, entry)) {
                report(english, entry->line, "'%s' has the id of '%s', on line %d. Rename it",
                       entry->name, earlier->name, earlier->line);
            }
        }
    }
}

static void read_facts(const Language *language, Facts *own) {
    static const Entry ids = {.part = "language", .name = "ids"};
    static const Entry points = {.part = "language", .name = "points"};
    if (!find_entry(language, &ids)) {
        report(language, 1, "a table needs 'ids' under [language]");
    }
    read_numbers(language, &ids, own->ids, MOST_IDS);
    own->points = facts[0].points;
    read_numbers(language, &points, &own->points, 1);
}

static void read_tables(char **paths) {
    for (; *paths; paths++) {
        if (count && strcmp(*paths, english->path) == 0) {
            continue; // a wildcard names it again
        }
        if (count == MOST_LANGUAGES) {
            report(english, 1, "there may be %d languages", MOST_LANGUAGES);
            return;
        }
        Language *language = &languages[count];
        int before = mistakes;
        read_language(language, *paths);
        if (mistakes == before) {
            check_language(language, english);
            read_facts(language, &facts[count]);
        } else if (language == english) {
            return;
        }
        count++;
    }
    check_ids();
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

static void write_names(const char *part) {
    printf("// The ids of the texts of [%s]. Written by `make binaries` from %s.\n", part,
           english->path);
    put_guard("ifndef", part);
    put_guard("define", part);
    if (strcmp(part, "common") != 0) {
        puts("\n#include \"patches/common/words.h\"");
    }
    puts("\nenum {");
    for (int i = 0; i < english->count; i++) {
        if (is_in_part(&english->entries[i], part)) {
            printf("    WORD_");
            put_upper(english->entries[i].name);
            printf(" = 0x%08lx,\n", id_of(&english->entries[i]));
        }
    }
    puts("};\n\n#endif");
}

static int list_texts(const char *game, const Entry *list[MOST_ENTRIES]) {
    int length = 0;
    for (int i = 0; i < english->count; i++) {
        const Entry *entry = &english->entries[i];
        if (is_in_part(entry, "common") || is_in_part(entry, game)) {
            list[length++] = entry;
        }
    }
    return length;
}

// A text that the language lacks is empty.
static const Entry *translation(const Language *language, const Entry *model) {
    static const Entry empty;
    const Entry *entry = find_entry(language, model);
    return entry ? entry : &empty;
}

static void write_places(const Entry **list, int length) {
    int start = 0;
    printf("const int word_count = %d;\nconst WordPlace word_places[] = {\n", length);
    for (int i = 0; i < length; i++) {
        int longest = 0;
        for (int j = 0; j < count; j++) {
            int units = translation(&languages[j], list[i])->units;
            longest = units > longest ? units : longest;
        }
        printf("{%ld, %d},\n", id_of(list[i]), start);
        start += longest + 1;
    }
    printf("};\nWCHAR word_room[%d];\n", start);
}

// Returns how many bytes that is, with the zero at its end.
static int write_bytes(const char *text) {
    for (const char *at = text; *at; at++) {
        printf("%d,", (unsigned char)*at);
    }
    puts("0,");
    return (int)strlen(text) + 1;
}

static void write_texts(const char *game) {
    const Entry *list[MOST_ENTRIES];
    int length = list_texts(game, list), starts[MOST_LANGUAGES], size = 0;
    puts("#include \"patches/common/word_table.h\"");
    printf("const WCHAR word_settings_key[] = SETTINGS_KEY(\"%s\");\n", game);
    write_places(list, length);
    printf("const uint8_t word_texts[] = {");
    for (int j = 0; j < count; j++) {
        starts[j] = size;
        for (int i = 0; i < length; i++) {
            size += write_bytes(translation(&languages[j], list[i])->text);
        }
    }
    printf("};\nconst int word_language_count = %d;\nconst Language word_languages[] = {\n", count);
    for (int j = 0; j < count; j++) {
        const long *ids = facts[j].ids;
        printf("{{%ld, %ld, %ld, %ld}, %ld, %d},\n", ids[0], ids[1], ids[2], ids[3],
               facts[j].points, starts[j]);
    }
    puts("};");
}

static int check(char **paths, bool must_be_complete) {
    read_tables(paths);
    for (int i = 0; must_be_complete && i < count; i++) {
        report_missing_texts(&languages[i], english);
    }
    return mistakes > 0;
}

static int print(void (*write)(const char *part), const char *part, char **paths) {
    read_tables(paths);
    if (mistakes) {
        return 1;
    }
    write(part);
    return fflush(stdout) != 0;
}

int main(int argc, char **argv) {
    const char *command = argc > 2 ? argv[1] : "";
    if (strcmp(command, "check") == 0 || strcmp(command, "complete") == 0) {
        return check(argv + 2, strcmp(command, "complete") == 0);
    }
    if (argc > 3 && strcmp(command, "names") == 0) {
        return print(write_names, argv[2], argv + 3);
    }
    if (argc > 3 && strcmp(command, "texts") == 0) {
        return print(write_texts, argv[2], argv + 3);
    }
    fputs("usage: words check|complete|names PART|texts GAME ENGLISH TABLE...\n", stderr);
    return 2;
}
