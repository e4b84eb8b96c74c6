// Gives hints and odds. They come from a view of the board, which holds only what the player sees.
#include "patches/winmine/features/hint.h"

#include "patches/common/commands.h"
#include "patches/winmine/helpers/game_menu.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/helpers/sprites.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// The last hint of this game. Published at fixed addresses.
extern int hint_x, hint_y, hint_risk;

struct odds_hint shown_hint;
bool implied_mines[ODDS_CELLS];
bool odds_are_on;
struct loss last_loss;

static struct odds_view view; // after a loss, as it was before the last move
static struct odds odds;
static bool odds_fit_view;

static void look_at_board(void) {
    odds_cover(&view, width, height, mines);
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            int cell = number_of((POINT){x, y});
            if (cell_is_opened(x, y)) {
                view.cell[cell] = (uint8_t)cell_sprite(x, y);
            } else if (this_round.refused[y][x]) {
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
    return odds_are_on && !mines_may_move() ? odds_of_view() : NULL;
}

bool odds_are_exact(void) {
    return odds.is_exact;
}

bool touches_number(int cell) {
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            if (view.cell[cell + y * ODDS_ROW + x] < ODDS_COVERED) {
                return true;
            }
        }
    }
    return false;
}

// A flag only decides which safe cell comes first.
static struct odds_hint find_hint(void) {
    static bool flagged[ODDS_CELLS];
    for (int cell = 0; cell < ODDS_CELLS; cell++) {
        flagged[cell] = cell_is_flagged(cell % ODDS_ROW, cell / ODDS_ROW);
        if (mines_may_move() && view.cell[cell] == ODDS_COVERED && !flagged[cell]) {
            return (struct odds_hint){.cell = cell};
        }
    }
    if (mines_may_move()) {
        return (struct odds_hint){0};
    }
    return odds_hint(&view, odds_of_view(), flagged, number_of(this_round.focus));
}

// Following the game.

// A chord may have set off several mines.
static int risk_of_fatal_cell(void) {
    int risk = 0;
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            if (cell_sprite(x, y) == SPRITE_EXPLODED) {
                risk = max(risk, odds_risk(odds_of_view(), number_of((POINT){x, y})));
            }
        }
    }
    return risk;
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
        last_loss = (struct loss){.risk = risk_of_fatal_cell(),
                                  .had_safe_move = missed.cell && missed.risk == 0};
    } else {
        last_loss = (struct loss){0};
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
    odds_are_on = false; // or else the first click would cost the new game its record
    next_hint_new_game();
}

WRAPPER_FOR(window_proc, LRESULT, hint_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    // Windows also sends this message to a mouse at rest, which must not undo the keyboard's move.
    static LPARAM last_position;
    if (message == WM_MOUSEMOVE && lparam != last_position) {
        last_position = lparam;
        pointed_cell = cell_of_message(lparam);
    }
    LRESULT result = next_hint_window_proc(window, message, wparam, lparam);
    if (message == WM_COMMAND && LOWORD(wparam) == MENU_COLOUR) {
        learn_sprites();
        draw_field();
    }
    return result;
}

// Commands.

// Each looks afresh, in case a mod has changed the board. Before the first click there is nothing
// to give away, so help is free.
static void take_help(const WCHAR *reason) {
    if (!mines_may_move()) {
        rule_out_record(reason);
    }
    if (face != FACE_LOST) {
        look_at_board();
    }
    learn_sprites();
}

static void give_hint(void) {
    take_help(word(WORD_HAD_HINT));
    shown_hint = find_hint();
    odds_implied_mines(&view, &shown_hint, implied_mines);
    this_round.focus = cell_numbered(shown_hint.cell);
    pointed_cell = this_round.focus;
    hint_x = this_round.focus.x;
    hint_y = this_round.focus.y;
    hint_risk = shown_hint.risk;
    draw_field();
}

static void follow_switch(void) {
    if (odds_are_on) {
        take_help(word(WORD_HAD_ODDS));
    }
    draw_field();
}

WRAPPER_FOR(add_commands, void, hint_add_commands, (void)) {
    add_everyday_command((Command){.label = word(WORD_HINT),
                                   .hint = word(WORD_HINT_HINT),
                                   .key = 'H',
                                   .run = give_hint,
                                   .is_available = board_is_at_hand});
    add_everyday_command((Command){.label = word(WORD_ODDS),
                                   .hint = word(WORD_ODDS_HINT),
                                   .key = 'O',
                                   .run = follow_switch,
                                   .is_available = board_is_at_hand,
                                   .is_on = &odds_are_on});
    next_hint_add_commands();
}
