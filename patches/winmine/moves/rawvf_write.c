// Writes each move as a press and a release in the middle of its cell.
//
// Other programs know nothing of refused mines, and do not agree on question marks. So those moves
// are written as clicks that leave the same cells open and the same flags in every program.
#include "patches/winmine/moves/rawvf.h"
#include "patches/winmine/rules/ascii.h"
#include "patches/winmine/rules/bbbv.h"

enum { SQUARE = 16, LINE_ROOM = 64, HEADER_ROOM = 320 };

typedef void (*Write)(const void *bytes, int size);

static char *put_time(char *out, int milliseconds, char after) {
    return put_number(put_number(out, milliseconds / 1000, 1, '.'), milliseconds % 1000, 3, after);
}

static char *put_word_line(char *out, const char *name, const char *value) {
    return put_text(put_text(out, name, ' '), value, '\n');
}

static char *put_number_line(char *out, const char *name, int value) {
    return put_number(put_text(out, name, ' '), value, 1, '\n');
}

// By the sizes of the rankings, where Beginner is 8 by 8.
static const char *level_of(const struct deal_field *field) {
    static const struct {
        int width, height, mines;
        const char *name;
    } levels[] = {{8, 8, 10, "Beginner"}, {16, 16, 40, "Intermediate"}, {30, 16, 99, "Expert"}};
    for (size_t i = 0; i < sizeof levels / sizeof *levels; i++) {
        if (field->width == levels[i].width && field->height == levels[i].height &&
            field->mines == levels[i].mines) {
            return levels[i].name;
        }
    }
    return "Custom";
}

static void write_header(const struct recording *recording, const struct position *end,
                         Write write) {
    static const char *const modes[] = {"Classic", "Opening", "NoGuess"};
    static const char *const statuses[] = {"unfinished", "won", "lost"};
    char text[HEADER_ROOM];
    char *out = put_word_line(text, "RawVF_Version:", "Rev6.1");
    out = put_word_line(out, "Program:", "Minesweeper with patcher");
    out = put_word_line(out, "Level:", level_of(&recording->field));
    out = put_number_line(out, "Width:", end->width);
    out = put_number_line(out, "Height:", end->height);
    out = put_number_line(out, "Mines:", end->mines);
    out = put_word_line(out, "Marks:", "Off");
    out = put_time(put_text(out, "Time:", ' '), recording->milliseconds, '\n');
    out = put_number_line(out, "BBBV:", bbbv_of(end->cells, end->width, end->height).total);
    out = put_word_line(out, "Status:", statuses[end->outcome]);
    out = put_word_line(out, "Mode:", recording->is_helped ? "Cheat" : modes[recording->dealing]);
    out = put_text(out, "Board:", '\n');
    write(text, (int)(out - text));
}

static void write_board(const struct deal_field *field, Write write) {
    for (int y = 0; y < field->height; y++) {
        char row[DEAL_MAX_WIDTH + 1];
        for (int x = 0; x < field->width; x++) {
            row[x] = field->mine[y][x] ? '*' : '0';
        }
        row[field->width] = '\n';
        write(row, field->width + 1);
    }
}

static void write_event(int milliseconds, const char *name, int cell, Write write) {
    int x = cell % GRID_ROW, y = cell / GRID_ROW;
    char line[LINE_ROOM];
    char *out = put_text(put_time(line, milliseconds, ' '), name, ' ');
    out = put_number(put_number(out, x, 1, ' '), y, 1, ' ');
    *out++ = '(';
    out = put_number(out, x * SQUARE - SQUARE / 2, 1, ' ');
    out = put_number(out, y * SQUARE - SQUARE / 2, 1, ')');
    *out++ = '\n';
    write(line, (int)(out - line));
}

// `button` is l, r or m.
static void write_click(int milliseconds, char button, int cell, Write write) {
    write_event(milliseconds, (char[]){button, 'c', 0}, cell, write);
    write_event(milliseconds, (char[]){button, 'r', 0}, cell, write);
}

// A left click does nothing on an open cell, and a middle click nothing on a covered one.
static char idle_button(const struct position *position, int cell) {
    return position->cells[cell] & TILE_OPENED ? 'l' : 'm';
}

static char button_for(const struct position *position, struct move move) {
    bool has_flag = (position->cells[move.cell] & TILE_PICTURE) == TILE_FLAG;
    bool is_mark = move.kind >= MOVE_FLAG && move.kind <= MOVE_CLEAR;
    if (move.kind == MOVE_OPEN) {
        return 'l';
    }
    if (move.kind == MOVE_CHORD) {
        return 'm';
    }
    if (is_mark && has_flag != (move.kind == MOVE_FLAG)) {
        return 'r';
    }
    return idle_button(position, move.cell);
}

// A refused chord becomes a click on each safe cell that it opened.
static void write_move(const struct position *position, struct move move, Write write) {
    int targets[MOST_TARGETS], written = 0;
    int count = move.kind == MOVE_REFUSED_CHORD ? position_targets(position, move, targets) : 0;
    for (int i = 0; i < count; i++) {
        if (!(position->cells[targets[i]] & TILE_MINE)) {
            write_click(move.milliseconds, 'l', targets[i], write);
            written++;
        }
    }
    if (!written) {
        write_click(move.milliseconds, button_for(position, move), move.cell, write);
    }
}

void rawvf_write(const struct recording *recording, Write write) {
    static const char events[] = "Events:\n0.000 start\n";
    struct position position;
    recording_play(recording, recording->count, &position);
    write_header(recording, &position, write);
    write_board(&recording->field, write);
    write(events, sizeof events - 1);
    position_begin(&position, &recording->field);
    for (int i = 0; i < recording->count; i++) {
        write_move(&position, recording->moves[i], write);
        position_play(&position, recording->moves[i]);
    }
    if (position.outcome == STILL_IN_PLAY) {
        // A game lasts until its last event.
        write_event(recording->milliseconds, "mv", grid_cell(1, 1), write);
    }
}
