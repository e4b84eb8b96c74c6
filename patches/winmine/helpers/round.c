// Follows the game in progress, and runs the hooks around its moves.
#include "patches/winmine/helpers/round.h"

struct round this_round;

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

static void follow(Move move, int x, int y) {
    if (depth == 0 && is_on_field(x, y)) {
        this_round.focus = (POINT){x, y};
    }
    begin_move();
    move(x, y);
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
