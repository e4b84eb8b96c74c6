// Reads a replay line by line. Only the mouse's events count. What a program says became of the
// board is skipped, since playing the events gives the same.
#include "patches/winmine/moves/mouse.h"
#include "patches/winmine/moves/rawvf.h"
#include "patches/winmine/rules/history.h"

enum { USUAL_SQUARE = 16, HUGE_NUMBER = 100000000, NO_NUMBER = -1 };
// Some programs' clocks start at one second, and a player may stop a little after the last event.
enum { CLOCK_LEEWAY = 2000 };

struct text {
    const uint8_t *at, *end;
};

struct reader {
    struct text rest;
    struct recording *recording;
    struct position position;
    struct mouse mouse;
    int width, height, mines, square;
    int claimed_time;
};

static bool take_line(struct text *rest, struct text *line) {
    if (rest->at == rest->end) {
        return false;
    }
    *line = (struct text){rest->at, rest->at};
    while (line->end < rest->end && *line->end != '\n') {
        line->end++;
    }
    rest->at = line->end < rest->end ? line->end + 1 : line->end;
    return true;
}

// The next character after any spaces, or 0 at the end.
static int peek(struct text *text) {
    while (text->at < text->end && *text->at <= ' ') {
        text->at++;
    }
    return text->at < text->end ? *text->at : 0;
}

static int lower_case(int letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

// `word` is in lower case, and the text may have either.
static bool take(struct text *text, const char *word) {
    peek(text);
    const uint8_t *at = text->at;
    for (; *word; word++, at++) {
        if (at == text->end || lower_case(*at) != *word) {
            return false;
        }
    }
    text->at = at;
    return true;
}

static bool is_at_digit(const struct text *text) {
    return text->at < text->end && *text->at >= '0' && *text->at <= '9';
}

static int take_number(struct text *text) {
    peek(text);
    int value = is_at_digit(text) ? 0 : NO_NUMBER;
    for (; is_at_digit(text); text->at++) {
        value = value >= HUGE_NUMBER ? HUGE_NUMBER : value * 10 + *text->at - '0';
    }
    return value;
}

// In milliseconds. A time before the first click is 0, and one past the limit is just past it.
static int take_time(struct text *text) {
    bool is_negative = take(text, "-");
    int seconds = take_number(text);
    if (seconds == NO_NUMBER) {
        return NO_NUMBER;
    }
    if (seconds >= LONGEST_GAME / 1000) {
        return LONGEST_GAME + 1;
    }
    int time = seconds * 1000;
    if (take(text, ".")) {
        for (int unit = 100; is_at_digit(text); unit /= 10) {
            time += unit * (*text->at++ - '0');
        }
    }
    return is_negative ? 0 : time;
}

static bool is_row_of_board(struct text line) {
    int cells = 0;
    while (take(&line, "*") || take(&line, "0")) {
        cells++;
    }
    return cells > 0 && !peek(&line);
}

// Returns false if the board does not follow. The reference parser leaves the line `Board:` out of
// what it writes, so the first row of mines ends the header too.
static bool read_header(struct reader *reader) {
    struct text line;
    while (take_line(&reader->rest, &line)) {
        bool is_row = is_row_of_board(line);
        if (is_row) {
            reader->rest.at = line.at;
        }
        if (is_row || take(&line, "board:")) {
            return reader->width >= 0 && reader->height >= 0 && reader->mines >= 0 &&
                   reader->square > 0;
        }
        if (take(&line, "width:")) {
            reader->width = take_number(&line);
        } else if (take(&line, "height:")) {
            reader->height = take_number(&line);
        } else if (take(&line, "mines:")) {
            reader->mines = take_number(&line);
        } else if (take(&line, "squaresize:")) {
            reader->square = take_number(&line);
        } else if (take(&line, "marks:")) {
            reader->mouse.has_questions = take(&line, "on");
        } else if (take(&line, "time:")) {
            reader->claimed_time = take_time(&line);
        }
    }
    return false;
}

static bool read_board(struct reader *reader) {
    struct deal_field *field = &reader->recording->field;
    struct text line;
    int mines = 0;
    for (int y = 0; y < field->height; y++) {
        if (!take_line(&reader->rest, &line)) {
            return false;
        }
        for (int x = 0; x < field->width; x++) {
            field->mine[y][x] = take(&line, "*");
            if (!field->mine[y][x] && !take(&line, "0")) {
                return false;
            }
            mines += field->mine[y][x];
        }
        if (peek(&line)) {
            return false;
        }
    }
    return mines == field->mines;
}

// A column or row from 1, or 0 for a place left of or above the field.
static int take_square(struct text *text, int square) {
    bool is_negative = take(text, "-");
    int pixel = take_number(text);
    if (pixel == NO_NUMBER) {
        return NO_NUMBER;
    }
    return is_negative ? 0 : pixel / square + 1;
}

// The pixels in brackets say where the mouse is. The cell before them is optional, and is skipped.
static int take_cell(const struct reader *reader, struct text *line) {
    while (peek(line) && *line->at != '(') {
        line->at++;
    }
    if (!take(line, "(")) {
        return NO_NUMBER;
    }
    int x = take_square(line, reader->square);
    int y = take_square(line, reader->square);
    if (x == NO_NUMBER || y == NO_NUMBER || !take(line, ")")) {
        return NO_NUMBER;
    }
    return x >= 1 && x <= reader->width && y >= 1 && y <= reader->height ? grid_cell(x, y) : 0;
}

static enum layout_fault follow_button(struct reader *reader, enum mouse_event event,
                                       struct text *line) {
    int cell = take_cell(reader, line);
    if (cell == NO_NUMBER) {
        return LAYOUT_NOT_RAWVF;
    }
    int kind = mouse_follow(&reader->mouse, event, &reader->position, cell);
    if (kind == NO_MOVE) {
        return LAYOUT_GOOD;
    }
    struct move move = {reader->recording->milliseconds, (uint16_t)cell, (uint8_t)kind};
    position_play(&reader->position, move);
    return recording_add(reader->recording, move) ? LAYOUT_GOOD : LAYOUT_TOO_LONG;
}

static bool is_letter(int letter) {
    return lower_case(letter) >= 'a' && lower_case(letter) <= 'z';
}

static enum layout_fault read_event(struct reader *reader, struct text *line) {
    static const char names[MOUSE_EVENT_COUNT][4] = {"lc ", "lr ", "rc ", "rr ",
                                                     "mc ", "mr ", "sc "};
    if (!peek(line) || is_letter(peek(line))) {
        return LAYOUT_GOOD;
    }
    int time = take_time(line);
    if (time == NO_NUMBER || !is_letter(peek(line))) {
        return LAYOUT_NOT_RAWVF;
    }
    if (time > LONGEST_GAME) {
        return LAYOUT_TOO_LONG;
    }
    if (time > reader->recording->milliseconds) {
        reader->recording->milliseconds = time;
    }
    for (int event = 0; event < MOUSE_EVENT_COUNT; event++) {
        if (take(line, names[event])) {
            return follow_button(reader, (enum mouse_event)event, line);
        }
    }
    return LAYOUT_GOOD;
}

static enum layout_fault read_events(struct reader *reader) {
    const struct recording *recording = reader->recording;
    struct text line;
    while (reader->position.outcome == STILL_IN_PLAY && take_line(&reader->rest, &line)) {
        enum layout_fault fault = read_event(reader, &line);
        if (fault) {
            return fault;
        }
    }
    bool is_cut_short = reader->position.outcome == STILL_IN_PLAY &&
                        reader->claimed_time - CLOCK_LEEWAY > recording->milliseconds;
    return recording->count == 0 || is_cut_short ? LAYOUT_NOT_RAWVF : LAYOUT_GOOD;
}

size_t rawvf_to_ascii(uint8_t *bytes, size_t size) {
    if (size < 3 || size > LARGEST_RAWVF) {
        return size;
    }
    if (bytes[0] == 0xef && bytes[1] == 0xbb && bytes[2] == 0xbf) {
        bytes[0] = bytes[1] = bytes[2] = ' ';
    }
    bool is_big_endian = bytes[0] == 0xfe && bytes[1] == 0xff;
    if (!is_big_endian && !(bytes[0] == 0xff && bytes[1] == 0xfe)) {
        return size;
    }
    size_t length = 0;
    for (size_t at = 2; at + 1 < size; at += 2) {
        uint8_t low = bytes[is_big_endian ? at + 1 : at], high = bytes[is_big_endian ? at : at + 1];
        bytes[length++] = high ? '?' : low;
    }
    return length;
}

enum layout_fault rawvf_read(struct recording *recording, const uint8_t *bytes, size_t size) {
    struct reader reader = {.rest = {bytes, bytes + size},
                            .recording = recording,
                            .width = NO_NUMBER,
                            .height = NO_NUMBER,
                            .mines = NO_NUMBER,
                            .square = USUAL_SQUARE};
    recording->dealing = recording->is_helped = recording->milliseconds = recording->count = 0;
    if (size > LARGEST_RAWVF) {
        return LAYOUT_TOO_LONG;
    }
    if (!read_header(&reader)) {
        return LAYOUT_NOT_RAWVF;
    }
    enum layout_fault fault =
        layout_begin(&recording->field, reader.width, reader.height, reader.mines);
    if (fault) {
        return fault;
    }
    if (!read_board(&reader)) {
        return LAYOUT_NOT_RAWVF;
    }
    position_begin(&reader.position, &recording->field);
    return read_events(&reader);
}
