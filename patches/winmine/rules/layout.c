// Reads and writes layouts, and refuses those that the game cannot play.
#include "patches/winmine/rules/layout.h"

// Any narrower, and the counters would lie over the face.
enum { NARROWEST = 8 };

enum layout_fault layout_begin(struct deal_field *field, int width, int height, int mines) {
    if (width > DEAL_MAX_WIDTH || height > DEAL_MAX_HEIGHT) {
        return LAYOUT_TOO_LARGE;
    }
    if (width < NARROWEST || height < 1) {
        return LAYOUT_TOO_SMALL;
    }
    *field = (struct deal_field){width, height, mines, {{0}}};
    return mines > 0 && mines < width * height ? LAYOUT_GOOD : LAYOUT_UNPLAYABLE;
}

// Files.

int layout_to_mbf(const struct deal_field *field, uint8_t bytes[LARGEST_MBF]) {
    int size = 0;
    bytes[size++] = (uint8_t)field->width;
    bytes[size++] = (uint8_t)field->height;
    bytes[size++] = (uint8_t)(field->mines >> 8);
    bytes[size++] = (uint8_t)field->mines;
    for (int y = 0; y < field->height; y++) {
        for (int x = 0; x < field->width; x++) {
            if (field->mine[y][x]) {
                bytes[size++] = (uint8_t)x;
                bytes[size++] = (uint8_t)y;
            }
        }
    }
    return size;
}

// Whether the bytes are a board of any size, so that another kind of file is not called too large.
static bool looks_like_mbf(const uint8_t *bytes, int size) {
    if (size < MBF_HEADER || !bytes[0] || !bytes[1]) {
        return false;
    }
    int mines = bytes[2] << 8 | bytes[3], whole = MBF_HEADER + 2 * mines;
    for (int at = MBF_HEADER; at + 1 < size; at += 2) {
        if (bytes[at] >= bytes[0] || bytes[at + 1] >= bytes[1]) {
            return false;
        }
    }
    bool is_start_of_larger = size > LARGEST_MBF && whole > size;
    return mines <= bytes[0] * bytes[1] && (size == whole || is_start_of_larger);
}

enum layout_fault layout_from_mbf(struct deal_field *field, const uint8_t *bytes, int size) {
    if (!looks_like_mbf(bytes, size)) {
        return LAYOUT_NOT_MBF;
    }
    enum layout_fault fault = layout_begin(field, bytes[0], bytes[1], bytes[2] << 8 | bytes[3]);
    for (int at = MBF_HEADER; !fault && at < size; at += 2) {
        uint8_t *mine = &field->mine[bytes[at + 1]][bytes[at]];
        fault = *mine ? LAYOUT_NOT_MBF : LAYOUT_GOOD;
        *mine = 1;
    }
    return fault;
}

// Text.

struct reader {
    const uint16_t *at, *end;
};

// The next character that matters, or 0 at the end.
static int peek(struct reader *reader) {
    enum { NO_BREAK_SPACE = 0xa0 };
    for (; reader->at < reader->end && *reader->at; reader->at++) {
        if (*reader->at > ' ' && *reader->at != NO_BREAK_SPACE && *reader->at != '>') {
            return *reader->at;
        }
    }
    return 0;
}

static bool take(struct reader *reader, const char *word) {
    struct reader ahead = *reader;
    for (; *word; word++, ahead.at++) {
        if (peek(&ahead) != *word) {
            return false;
        }
    }
    *reader = ahead;
    return true;
}

static bool skip_past(struct reader *reader, const char *word) {
    for (; peek(reader); reader->at++) {
        if (take(reader, word)) {
            return true;
        }
    }
    return false;
}

// Returns -1 if there is none.
static int take_number(struct reader *reader) {
    enum { HUGE = 100000 };
    int first = peek(reader), value = 0;
    if (first < '0' || first > '9') {
        return -1;
    }
    for (; reader->at < reader->end && *reader->at >= '0' && *reader->at <= '9'; reader->at++) {
        value = value >= HUGE ? HUGE : value * 10 + *reader->at - '0';
    }
    return value;
}

static bool is_one_of(int letter, const char *letters) {
    while (*letters && *letters != letter) {
        letters++;
    }
    return *letters;
}

static enum layout_fault take_rows(struct reader *reader, struct deal_field *field) {
    int mines = 0;
    bool shows_mines = false;
    for (int y = 0; y < field->height; y++) {
        if (take_number(reader) != y + 1) {
            return LAYOUT_BROKEN_TEXT;
        }
        for (int x = 0; x < field->width; x++, reader->at++) {
            int letter = peek(reader);
            if (!is_one_of(letter, "#.12345678?F*X!")) {
                return LAYOUT_BROKEN_TEXT;
            }
            shows_mines |= is_one_of(letter, "*X!");
            field->mine[y][x] = is_one_of(letter, "F*X");
            mines += field->mine[y][x];
        }
    }
    // With every mine flagged, only the legend tells that the flags are true.
    if (!shows_mines && !skip_past(reader, "!falseflag")) {
        return LAYOUT_HIDES_MINES;
    }
    return mines == field->mines ? LAYOUT_GOOD : LAYOUT_BROKEN_TEXT;
}

enum layout_fault layout_from_text(struct deal_field *field, const uint16_t *text, size_t length) {
    enum { LONGEST_SEARCH = 1 << 20 };
    struct reader reader = {text, text + (length < LONGEST_SEARCH ? length : LONGEST_SEARCH)};
    int width = -1, height = -1, mines = -1;
    while (mines < 0 && skip_past(&reader, "Size:")) {
        width = take_number(&reader);
        height = width >= 0 && take(&reader, "x") ? take_number(&reader) : -1;
        mines = height >= 0 && take(&reader, "Mines:") ? take_number(&reader) : -1;
    }
    if (mines < 0 || !skip_past(&reader, "Time:") || !skip_past(&reader, "s")) {
        return LAYOUT_NO_TEXT;
    }
    enum layout_fault fault = layout_begin(field, width, height, mines);
    for (int x = 1; !fault && x <= width; x++) {
        fault = take_number(&reader) == x ? LAYOUT_GOOD : LAYOUT_BROKEN_TEXT;
    }
    return fault ? fault : take_rows(&reader, field);
}
