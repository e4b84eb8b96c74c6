// Gives hints and odds. They come from a view of the board, which holds only what the player sees.
#include "patches/winmine/features/hint.h"

#include "patches/common/commands.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// The last hint of this game. Published at fixed addresses.
extern int hint_x, hint_y, hint_risk;

struct odds_hint shown_hint;

static bool odds_are_on;
static struct odds_view view; // after a loss, as it was before the last move
static struct odds odds;
static bool odds_fit_view;
static bool was_refused[ODDS_CELLS]; // the player has clicked it, and seen that it is a mine
static bool safe_move_existed;
static POINT pointed; // the cell under the mouse

static int number_of(POINT cell) {
    return cell.y * ODDS_ROW + cell.x;
}

static POINT cell_numbered(int number) {
    return (POINT){number % ODDS_ROW, number / ODDS_ROW};
}

static bool any_cell_is_safe(void) {
    return opened == 0 && !this_round.mines_are_fixed;
}

static void look_at_board(void) {
    odds_cover(&view, width, height, mines);
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            int cell = number_of((POINT){x, y});
            if (cell_is_opened(x, y)) {
                view.cell[cell] = (uint8_t)cell_sprite(x, y);
            } else if (was_refused[cell]) {
                view.cell[cell] = ODDS_KNOWN_MINE;
            } else if (cell == number_of(this_round.first_opened)) {
                view.cell[cell] = ODDS_KNOWN_SAFE;
            }
        }
    }
    odds_fit_view = false;
}

static const struct odds *odds_of_view(void) {
    if (!odds_fit_view) {
        odds_find(&view, &odds);
        odds_fit_view = true;
    }
    return &odds;
}

const struct odds *shown_odds(void) {
    return odds_are_on && !any_cell_is_safe() ? odds_of_view() : NULL;
}

// A flag only decides which safe cell comes first.
static struct odds_hint find_hint(void) {
    static bool flagged[ODDS_CELLS];
    int first_unflagged = 0;
    for (int cell = ODDS_CELLS - 1; cell >= 0; cell--) {
        flagged[cell] = cell_is_flagged(cell % ODDS_ROW, cell / ODDS_ROW);
        first_unflagged =
            view.cell[cell] == ODDS_COVERED && !flagged[cell] ? cell : first_unflagged;
    }
    if (any_cell_is_safe()) {
        return (struct odds_hint){.cell = first_unflagged};
    }
    return odds_hint(&view, odds_of_view(), flagged, number_of(this_round.focus));
}

// Following the game.

WRAPPER_FOR(step, void, hint_step, (int x, int y)) {
    next_hint_step(x, y);
    if (face == FACE_WORRIED && !cell_is_opened(x, y)) {
        was_refused[number_of((POINT){x, y})] = true;
    }
}

WRAPPER_FOR(before_move, void, hint_before_move, (void)) {
    look_at_board();
    next_hint_before_move();
}

WRAPPER_FOR(board_changed, void, hint_board_changed, (void)) {
    bool had_hint = shown_hint.cell;
    shown_hint = (struct odds_hint){0};
    if (face == FACE_LOST) {
        struct odds_hint missed = find_hint();
        safe_move_existed = missed.cell && missed.risk == 0;
    } else {
        look_at_board();
    }
    if (shown_odds()) {
        rule_out_record(word(WORD_HAD_ODDS));
    }
    if (had_hint || odds_are_on) {
        draw_field();
    }
    next_hint_board_changed();
}

WRAPPER_FOR(new_game, void, hint_new_game, (void)) {
    hint_x = hint_y = hint_risk = 0;
    __builtin_memset(was_refused, 0, sizeof was_refused);
    next_hint_new_game();
}

WRAPPER_FOR(window_proc, LRESULT, hint_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_MOUSEMOVE) {
        pointed = cell_of_message(lparam);
    }
    return next_hint_window_proc(window, message, wparam, lparam);
}

// Words.

// `exact` takes hundredths of a percent, and `estimated` whole ones.
static void say_risk(int risk, const WCHAR *exact, const WCHAR *estimated) {
    int hundredths = (risk + 50) / 100;
    if (risk > 0 && risk < ODDS_CERTAIN) {
        hundredths = max(1, min(hundredths, 9999));
    }
    if (odds.is_exact || risk % ODDS_CERTAIN == 0) {
        footer_say(exact, hundredths);
    } else {
        footer_say(estimated, percent_of(risk));
    }
}

static void explain_hint(void) {
    POINT cell = cell_numbered(shown_hint.cell);
    if (any_cell_is_safe()) {
        footer_say(word(WORD_FIRST_IS_SAFE));
    } else if (shown_hint.risk) {
        say_risk(shown_hint.risk, word(WORD_BEST_GUESS), word(WORD_ROUGH_GUESS));
    } else if (cell_is_flagged(cell.x, cell.y)) {
        footer_say(word(WORD_WRONG_FLAG));
    } else if (view.cell[shown_hint.cell] == ODDS_KNOWN_SAFE) {
        footer_say(word(WORD_SAFE_BY_START));
    } else if (shown_hint.proof_length) {
        footer_say(word(WORD_SAFE_BY_NUMBERS));
    } else {
        footer_say(word(WORD_SAFE_BY_BOARD));
    }
}

static void explain_odds(void) {
    if (!shown_odds()) {
        footer_say(word(WORD_FIRST_IS_SAFE));
    } else if (is_on_field(pointed.x, pointed.y) && !cell_is_opened(pointed.x, pointed.y)) {
        say_risk(odds_risk(&odds, number_of(pointed)), word(WORD_CHANCE), word(WORD_ROUGH_CHANCE));
    } else {
        footer_say(odds.is_exact ? word(WORD_CHANCES) : word(WORD_ROUGH_CHANCES));
    }
}

static void explain_loss(void) {
    if (safe_move_existed) {
        footer_say(word(WORD_SAFE_EXISTED));
    } else {
        footer_say(odds.is_exact ? word(WORD_NONE_EXISTED) : word(WORD_NONE_FOUND));
    }
}

WRAPPER_FOR(write_footer, void, hint_write_footer, (void)) {
    if (shown_hint.cell) {
        explain_hint();
    } else if (face == FACE_LOST) {
        explain_loss();
    } else if (game_is_in_play() && odds_are_on) {
        explain_odds();
    } else if (game_is_in_play()) {
        footer_say(word(WORD_HINT_KEYS));
    }
    next_hint_write_footer();
}

// Commands.

// Each looks afresh, in case a mod has changed the board.
static void take_help(const WCHAR *reason) {
    rule_out_record(reason);
    if (face != FACE_LOST) {
        look_at_board();
    }
}

static void give_hint(void) {
    take_help(word(WORD_HAD_HINT));
    shown_hint = find_hint();
    this_round.focus = cell_numbered(shown_hint.cell);
    hint_x = this_round.focus.x;
    hint_y = this_round.focus.y;
    hint_risk = shown_hint.risk;
    draw_field();
}

static void follow_switch(void) {
    if (odds_are_on) {
        take_help(word(WORD_HAD_ODDS));
    }
    shown_hint = (struct odds_hint){0};
    draw_field();
}

WRAPPER_FOR(add_commands, void, hint_add_commands, (void)) {
    void *memory = VirtualAlloc(NULL, ODDS_MEMORY, MEM_COMMIT, PAGE_READWRITE);
    if (memory) {
        odds_use_memory(memory);
    }
    command_add(&(Command){.label = word(WORD_HINT),
                           .hint = word(WORD_HINT_HINT),
                           .key = 'H',
                           .group = GROUP_PLAY,
                           .run = give_hint,
                           .is_available = board_is_at_hand});
    command_add(&(Command){.label = word(WORD_ODDS),
                           .hint = word(WORD_ODDS_HINT),
                           .key = 'O',
                           .group = GROUP_PLAY,
                           .run = follow_switch,
                           .is_available = board_is_at_hand,
                           .is_on = &odds_are_on});
    next_hint_add_commands();
}
