// Follows the game in progress, and runs the hooks around its moves.
#include "patches/winmine/helpers/round.h"

struct round this_round;
enum contest chosen_dealing;
POINT pointed_cell;

static int depth;

HOOK_END(before_move, void, nobody_follows, (void)) {
}

void rule_out_record(const WCHAR *reason) {
    if (game_is_in_play() && contest != CONTEST_NONE) {
        contest = CONTEST_NONE;
        this_round.why_no_record = reason;
    }
}

void begin_move(void) {
    if (depth++ == 0) {
        before_move();
    }
}

void end_move(void) {
    if (--depth == 0) {
        after_move();
        board_changed();
    }
}

// A click touches one cell, and a chord all those around its number that have no flag.
static void note_refused_mines(int x, int y) {
    int reach = cell_is_opened(x, y) ? 1 : 0;
    this_round.hits++;
    for (int row = y - reach; row <= y + reach; row++) {
        for (int column = x - reach; column <= x + reach; column++) {
            if (cell_has_mine(column, row) && !cell_is_flagged(column, row)) {
                this_round.refused[row][column] = true;
            }
        }
    }
}

static void follow(Move move, int x, int y) {
    if (depth == 0 && is_on_field(x, y)) {
        this_round.focus = (POINT){x, y};
    }
    begin_move();
    move(x, y);
    if (move_was_refused() && is_on_field(x, y)) {
        note_refused_mines(x, y);
    }
    if (opened && !this_round.first_opened.x) {
        this_round.first_opened = (POINT){x, y};
    }
    end_move();
}

WRAPPER_FOR(step, void, round_step, (int x, int y)) {
    follow(next_round_step, x, y);
}

WRAPPER_FOR(chord, void, round_chord, (int x, int y)) {
    follow(next_round_chord, x, y);
}

WRAPPER_FOR(mark, void, round_mark, (int x, int y)) {
    follow(next_round_mark, x, y);
}

WRAPPER_FOR(new_game, void, round_new_game, (void)) {
    this_round = (struct round){0};
    next_round_new_game();
    board_changed();
}
