// Takes back moves, from a picture of the board that is kept before each.
#include "patches/common/commands.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/word_names.h"

enum { KEPT = 2048 };

// The mines are no part of it: once dealt, they stay.
struct position {
    uint8_t cells[BOARD_ROWS][BOARD_COLUMNS];
    int opened, mines_left;
};

static struct position *history; // a ring of KEPT, or NULL if memory is short
static unsigned next;
static int count;

// The pressed tiles are shown raised, since the move has begun with the press.
static void take_picture(struct position *position) {
    for (int y = 0; y < BOARD_ROWS; y++) {
        for (int x = 0; x < BOARD_COLUMNS; x++) {
            uint8_t cell = board[y][x] & (uint8_t)~CELL_MINE;
            if (cell == SPRITE_HELD || cell == SPRITE_HELD_QUESTION) {
                cell = cell == SPRITE_HELD ? SPRITE_COVERED : SPRITE_QUESTION;
            }
            position->cells[y][x] = cell;
        }
    }
    position->opened = opened;
    position->mines_left = mines_left;
}

WRAPPER_FOR(before_move, void, keep_position, (void)) {
    if (history) {
        take_picture(&history[next % KEPT]);
    }
    next_keep_position();
}

WRAPPER_FOR(after_move, void, count_position, (void)) {
    struct position now;
    take_picture(&now);
    if (history && __builtin_memcmp(&now, &history[next % KEPT], sizeof now) != 0) {
        next++;
        count = min(count + 1, KEPT - 1);
    }
    next_count_position();
}

WRAPPER_FOR(new_game, void, forget_positions, (void)) {
    count = 0;
    next_forget_positions();
}

static bool can_take_back(void) {
    return count > 0 && board_is_at_hand();
}

static void take_back(void) {
    const struct position *position = &history[--next % KEPT];
    count--;
    this_round.mines_are_fixed |= opened > 0;
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            board[y][x] = (uint8_t)((board[y][x] & CELL_MINE) | position->cells[y][x]);
        }
    }
    opened = position->opened;
    mines_left = position->mines_left;
    status = STATUS_IN_PLAY;
    face = FACE_NORMAL;
    clock_running = seconds > 0;
    rule_out_record(word(WORD_HAD_UNDO));
    board_changed();
    InvalidateRect(main_window, NULL, FALSE);
}

WRAPPER_FOR(add_commands, void, take_back_add_commands, (void)) {
    history = VirtualAlloc(NULL, KEPT * sizeof *history, MEM_COMMIT, PAGE_READWRITE);
    command_add(&(Command){.label = word(WORD_UNDO),
                           .hint = word(WORD_UNDO_HINT),
                           .key = 'Z' | WITH_CTRL | MAY_REPEAT,
                           .group = GROUP_PLAY + 1,
                           .run = take_back,
                           .is_available = can_take_back});
    next_take_back_add_commands();
}
