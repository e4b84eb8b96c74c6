// Writes an entry as a line of CSV. Its words are for programs, and are never translated.
#include "patches/winmine/rules/ascii.h"
#include "patches/winmine/rules/history.h"

enum { HIGH_SURROGATE = 0xd800, LOW_SURROGATE = 0xdc00, SURROGATE = 0xfc00, UNKNOWN = 0xfffd };

// A date or a time.
static char *put_three_parts(char *out, int value, char separator) {
    out = put_number(out, value / 10000, 2, separator);
    out = put_number(out, value / 100 % 100, 2, separator);
    return put_number(out, value % 100, 2, ',');
}

static char *put_utf8(char *out, uint32_t code) {
    static const uint8_t leads[] = {0, 0xc0, 0xe0, 0xf0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *out++ = (char)(leads[more] | code >> 6 * more);
    while (more--) {
        *out++ = (char)(0x80 | (code >> 6 * more & 0x3f));
    }
    return out;
}

static uint32_t next_character(const uint16_t **text) {
    uint32_t unit = *(*text)++;
    if ((unit & SURROGATE) == HIGH_SURROGATE && (**text & SURROGATE) == LOW_SURROGATE) {
        return 0x10000 + ((unit - HIGH_SURROGATE) << 10) + (*(*text)++ - (uint32_t)LOW_SURROGATE);
    }
    bool is_broken = (unit & SURROGATE) == HIGH_SURROGATE || (unit & SURROGATE) == LOW_SURROGATE;
    if (is_broken) {
        return UNKNOWN;
    }
    return unit < ' ' ? ' ' : unit;
}

static bool spells(const uint16_t *name, const char *word) {
    for (; *word && (*name | 0x20) == *word; word++) {
        name++;
    }
    return !*word && !*name;
}

// Whether a spreadsheet could take the name for a formula or a value. Chinese and Japanese
// ones also read the full-width forms of the signs so.
static bool needs_guard(const uint16_t *name) {
    int first = name[0] >= 0xff01 && name[0] <= 0xff5e ? name[0] - 0xff01 + '!' : name[0];
    bool is_letter = (first | 0x20) >= 'a' && (first | 0x20) <= 'z';
    return (first && first < 0xc0 && !is_letter) || spells(name, "true") || spells(name, "false");
}

static char *put_name(char *out, const uint16_t *name) {
    *out++ = '"';
    if (needs_guard(name)) {
        *out++ = '\'';
    }
    while (*name) {
        uint32_t character = next_character(&name);
        if (character == '"') {
            *out++ = '"';
        }
        out = put_utf8(out, character);
    }
    return put_text(out, "\"", ',');
}

int history_csv_row(const struct history_entry *entry, char line[LONGEST_CSV_ROW]) {
    static const char *const levels[] = {"beginner", "intermediate", "expert", "custom"};
    static const char *const dealings[] = {"classic", "opening", "no-guess"};
    static const char *const results[] = {"lost", "won", "given up"};
    static const char *const help[] = {"none", "helped", "practice", "practice"};
    char *out = put_three_parts(line, entry->date, '-');
    out = put_three_parts(out, entry->time, ':');
    out = put_name(out, entry->name);
    out = put_text(out, levels[entry->level], ',');
    out = put_text(out, dealings[entry->dealing], ',');
    out = put_number(out, entry->width, 1, ',');
    out = put_number(out, entry->height, 1, ',');
    out = put_number(out, entry->mines, 1, ',');
    out = put_text(out, results[entry->result], ',');
    out = put_text(out, help[entry->marks & (MARK_HELPED | MARK_PRACTICE)], ',');
    out = put_number(out, entry->milliseconds / 1000, 1, '.');
    out = put_number(out, entry->milliseconds % 1000, 3, ',');
    out = put_number(out, entry->bbbv, 1, ',');
    out = put_number(out, entry->solved, 1, ',');
    if (entry->milliseconds) {
        out = put_number(out, history_speed(entry) / 100, 1, '.');
        out = put_digits(out, history_speed(entry) % 100, 2);
    }
    *out++ = ',';
    out = put_number(out, entry->clicks, 1, ',');
    out = put_number(out, history_efficiency(entry), 1, '\r');
    *out++ = '\n';
    return (int)(out - line);
}
