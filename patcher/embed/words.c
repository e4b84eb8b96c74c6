// A build step: checks the language tables, and writes them as C for the payloads.
//
// usage: words check ENGLISH TABLE...
//        words names PART ENGLISH        the header that numbers the texts of a game, or of
//        `common` words texts GAME ENGLISH TABLE...   what patches/common/word_table.h declares
#include "patcher/embed/language.h"

#include <ctype.h>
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
        } else if (language == english) {
            return;
        }
        read_numbers(language, &(Entry){.part = "language", .name = "ids"}, facts[count].ids,
                     MOST_IDS);
        read_numbers(language, &(Entry){.part = "language", .name = "points"}, &facts[count].points,
                     1);
        count++;
    }
}

static void put_upper(const char *text) {
    while (*text) {
        putchar(toupper((unsigned char)*text++));
    }
}

static void write_names(const char *part) {
    bool is_common = strcmp(part, "common") == 0;
    printf("// Numbers the texts of [%s]. Written by `make binaries` from %s.\n", part,
           english->path);
    for (int i = 0; i < 2; i++) {
        printf("#%s PATCHES_", i ? "define" : "ifndef");
        put_upper(part);
        puts("_WORD_NAMES_H");
    }
    puts(is_common ? "\nenum {" : "\n#include \"patches/common/words.h\"\n\nenum {");
    const char *first = is_common ? "" : " = COMMON_WORD_COUNT";
    for (int i = 0; i < english->count; i++) {
        if (is_in_part(&english->entries[i], part)) {
            printf("    WORD_");
            put_upper(english->entries[i].name);
            printf("%s,\n", first);
            first = "";
        }
    }
    puts(is_common ? "    COMMON_WORD_COUNT\n};\n\n#endif" : "};\n\n#endif");
}

// The common texts come first, so that they have one number in every game.
static int list_texts(const char *game, const Entry *list[MOST_ENTRIES]) {
    int length = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < english->count; i++) {
            if (is_in_part(&english->entries[i], pass ? game : "common")) {
                list[length++] = &english->entries[i];
            }
        }
    }
    return length;
}

static void write_places(const Entry **list, int length) {
    int place = 0;
    printf("const int word_count = %d;\nconst uint16_t word_places[] = {", length);
    for (int i = 0; i < length; i++) {
        int longest = 0;
        for (int j = 0; j < count; j++) {
            int units = find_entry(&languages[j], list[i])->units;
            longest = units > longest ? units : longest;
        }
        printf("%d,", place);
        place += longest + 1;
    }
    printf("};\nWCHAR word_room[%d];\n", place);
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
        for (int i = 0; i < length; i++, size++) {
            for (const char *at = find_entry(&languages[j], list[i])->text; *at; at++, size++) {
                printf("%d,", (unsigned char)*at);
            }
            puts("0,");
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

int main(int argc, char **argv) {
    bool checks = argc > 2 && strcmp(argv[1], "check") == 0;
    if (!checks && argc < 4) {
        fputs("usage: words check|names PART|texts GAME ENGLISH TABLE...\n", stderr);
        return 2;
    }
    read_tables(argv + (checks ? 2 : 3));
    if (!mistakes && !checks) {
        (strcmp(argv[1], "names") == 0 ? write_names : write_texts)(argv[2]);
    }
    return mistakes || fflush(stdout);
}
