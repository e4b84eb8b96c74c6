// Reads a language table line by line, and compares it with the English one.
#include "patcher/embed/language.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#define BLANKS " \t\r\n"
#define NAME_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_"

int mistakes;

void report(const Language *language, int line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    fprintf(stderr, "%s:%d: ", language->path, line);
    vfprintf(stderr, format, values); // NOLINT(clang-analyzer-valist.Uninitialized)
    fputs(".\n", stderr);
    va_end(values);
    mistakes++;
}

bool is_in_part(const Entry *entry, const char *part) {
    return strcmp(entry->part, part) == 0;
}

const Entry *find_entry(const Language *language, const Entry *other) {
    for (int i = 0; i < language->count; i++) {
        const Entry *entry = &language->entries[i];
        if (is_in_part(entry, other->part) && strcmp(entry->name, other->name) == 0) {
            return entry;
        }
    }
    return NULL;
}

// Reading.

// Returns -1 for what is not UTF-8, or needs more than one unit of UTF-16.
static long take_character(const char **at) {
    long first = (unsigned char)*(*at)++;
    if (first < 0x80) {
        return first;
    }
    if (first < 0xc2 || first > 0xef) {
        return -1;
    }
    long character = first & 0x1f;
    for (int more = first < 0xe0 ? 1 : 2; more; more--) {
        if ((**at & 0xc0) != 0x80) {
            return -1;
        }
        character = character << 6 | (*(*at)++ & 0x3f);
    }
    return character;
}

static const char *take_name(const char *at, char name[NAME_ROOM]) {
    at += strspn(at, BLANKS);
    size_t length = strspn(at, NAME_LETTERS);
    snprintf(name, NAME_ROOM, "%.*s", (int)length, at);
    return at + length + strspn(at + length, BLANKS);
}

// Returns what is wrong with it, or NULL.
static const char *take_text(const char *at, Entry *entry) {
    char *out = entry->text;
    for (at += strspn(at, BLANKS); *at; at++) {
        if (*at == '\\' && at[1] != 'n') {
            return "a backslash may only begin \\n";
        }
        if (*at == '\\') {
            *out++ = '\n';
            at++;
        } else {
            *out++ = *at;
        }
    }
    *out = '\0';
    for (at = entry->text; *at; entry->units++) {
        if (take_character(&at) < 0) {
            return "this is not UTF-8, or has a character beyond U+FFFF. Save the file as UTF-8";
        }
    }
    return entry->units ? NULL : "there is no text after the =";
}

// `section` keeps the part and place from one line to the next.
static const char *read_line(Language *language, Entry *section, const char *at) {
    at += strspn(at, BLANKS);
    if (!*at || *at == '#') {
        return NULL;
    }
    if (*at == '[') {
        at = take_name(take_name(at + 1, section->part), section->place);
        return strcmp(at, "]") == 0 ? NULL : "a heading is like [winmine] or [winmine extras]";
    }
    Entry entry = *section;
    at = take_name(at, entry.name);
    if (*at != '=' || !entry.name[0]) {
        return "a line is like name = text, and a text stays on one line";
    }
    if (find_entry(language, &entry)) {
        return "this name has a text already";
    }
    if (language->count == MOST_ENTRIES) {
        return "there are too many texts";
    }
    const char *mistake = take_text(at + 1, &entry);
    language->entries[language->count++] = entry;
    return mistake;
}

void read_language(Language *language, const char *path) {
    static const char mark[] = "\xef\xbb\xbf";
    language->path = path;
    FILE *file = fopen(path, "rb");
    if (!file) {
        report(language, 1, "this file cannot be opened");
        return;
    }
    Entry section = {.line = 1};
    for (char line[TEXT_ROOM]; fgets(line, sizeof line, file); section.line++) {
        size_t length = strlen(line);
        if (section.line == 1 && (unsigned char)line[0] >= 0xfe) {
            report(language, 1, "this is UTF-16. Save the file as UTF-8");
            break;
        }
        if (length == sizeof line - 1) {
            report(language, section.line, "a line may have %d bytes", TEXT_ROOM - 3);
            break;
        }
        while (length && strchr(BLANKS, line[length - 1])) {
            line[--length] = '\0';
        }
        size_t start = strncmp(line, mark, sizeof mark - 1) == 0 ? sizeof mark - 1 : 0;
        const char *mistake = read_line(language, &section, line + start);
        if (mistake) {
            report(language, section.line, "%s", mistake);
        }
    }
    fclose(file);
}

// Checking.

// Any letter after a % counts, so that one which the game does not know is noticed too.
static void list_placeholders(const char *text, char list[2 * TEXT_ROOM]) {
    list[0] = '\0';
    for (const char *at = text; (at = strchr(at, '%')); at++) {
        if (at[1] == '%' || ((at[1] | 0x20) >= 'a' && (at[1] | 0x20) <= 'z')) {
            list += snprintf(list, 4, " %.2s", at);
        }
    }
}

// In upper case, for the Latin and Cyrillic alphabets. 0 for none, and -1 for a misplaced &.
static long access_key(const Entry *entry) {
    const char *at = strchr(entry->text, '&');
    if (!at) {
        return 0;
    }
    at++;
    long key = take_character(&at);
    if (key <= ' ' || strchr(at, '&')) {
        return -1;
    }
    bool is_lower =
        (key >= 'a' && key <= 'z') || (key >= 0xe0 && key <= 0xfe) || (key >= 0x430 && key < 0x450);
    return is_lower ? key - 0x20 : key;
}

bool share_a_game(const Entry *a, const Entry *b) {
    return is_in_part(a, b->part) || is_in_part(a, "common") || is_in_part(b, "common");
}

static bool stand_together(const Entry *a, const Entry *b) {
    return strcmp(a->place, b->place) == 0 && share_a_game(a, b);
}

static void check_access_key(const Language *language, const Language *english, const Entry *entry,
                             const Entry *model) {
    long key = access_key(entry);
    if (key < 0 || !key != !access_key(model)) {
        report(language, entry->line, "'%s' must have %s", entry->name,
               access_key(model) ? "one &, before its access key" : "no &");
        return;
    }
    for (const Entry *earlier = english->entries; key && earlier < model; earlier++) {
        const Entry *other = stand_together(earlier, model) ? find_entry(language, earlier) : NULL;
        if (other && access_key(other) == key) {
            report(language, entry->line, "'%s' has the access key of '%s', on line %d",
                   entry->name, other->name, other->line);
        }
    }
}

static void check_placeholders(const Language *language, const Entry *entry, const Entry *model) {
    char own[2 * TEXT_ROOM], wanted[2 * TEXT_ROOM];
    list_placeholders(entry->text, own);
    list_placeholders(model->text, wanted);
    if (strcmp(own, wanted) != 0) {
        report(language, entry->line, "the placeholders of '%s' must be%s, but are%s", entry->name,
               wanted[0] ? wanted : " none", own[0] ? own : " none");
    }
}

void check_language(const Language *language, const Language *english) {
    for (int i = 0; i < language->count; i++) {
        const Entry *entry = &language->entries[i];
        const Entry *model = find_entry(english, entry);
        if (model) {
            check_placeholders(language, entry, model);
            check_access_key(language, english, entry, model);
        } else {
            report(language, entry->line, "%s has no '%s' in [%s]", english->path, entry->name,
                   entry->part);
        }
    }
}

void report_missing_texts(const Language *language, const Language *english) {
    int line = 1; // of the last text found, after which a missing one belongs
    for (int i = 0; i < english->count; i++) {
        const Entry *model = &english->entries[i];
        const Entry *entry = find_entry(language, model);
        if (entry) {
            line = entry->line;
        } else {
            report(language, line, "'%s' of [%s] is missing after this line; see %s:%d",
                   model->name, model->part, english->path, model->line);
        }
    }
}
