// auto-play: makes the clicks that take no thought, through the game's own handling of the mouse.
#include "patches/common/commands.h"
#include "patches/sol/helpers/cards.h"
#include "patches/sol/helpers/glide.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/piles.h"
#include "patches/sol/rules/easy_moves.h"
#include "patches/sol/word_names.h"

// How long cards glide while the game finishes, which may take a hundred draws.
enum { FINISHING_MOVE = 70, FINISHING_DRAW = 20 };

static bool turns_cards = true;
static bool finishes = true;
static bool sends_unneeded;

static bool has_moved;       // the player has, and nothing has followed yet
static bool has_taken_back;  // that move took a card from a foundation
static bool is_sending_home; // the game is, at a right click
static const Pile *turning;

static KlondikeGame now;

static bool read_table(void) {
    return this_round.in_play && cards_describe(round_rule_set(), &now);
}

// The last card starts the cascade, during which the window may close or deal again.
static void send_home(int from) {
    POINT point = point_on_pile(table()->piles[from], 1);
    tell_game(GAME_DOUBLE_CLICK, (INT_PTR)&point, 0);
}

static bool has_card_to_turn(Pile *pile) {
    return pile->count > 0 && !is_face_up(*top_card(pile));
}

static void turn_cards(void) {
    for (int i = FIRST_COLUMN; turns_cards && i < PILE_COUNT; i++) {
        Pile *pile = table()->piles[i];
        if (has_card_to_turn(pile)) {
            turning = pile;
            click_pile(pile);
            turning = NULL;
        }
    }
}

// A player who cared for points might have done without a recycle, so here it costs none.
static void click_stock_for_nothing(void) {
    int score = table()->score;
    click_pile(table()->piles[STOCK]);
    if (table()->score != score) {
        tell_game(GAME_SCORE, SCORE_ADD, score - table()->score);
    }
}

// Returns false if there is nothing to do.
static bool make_easy_move(void) {
    KlondikeStep step;
    if (finishes && plain_play_wins(&now, &step)) {
        if (step.action == KLONDIKE_MOVE) {
            glide_milliseconds = FINISHING_MOVE;
            send_home(step.from);
        } else {
            glide_milliseconds = FINISHING_DRAW;
            click_stock_for_nothing();
        }
        glide_milliseconds = USUAL_GLIDE;
        return true;
    }
    int from = sends_unneeded && !has_taken_back ? pile_with_unneeded_card(&now) : NOWHERE;
    if (from != NOWHERE) {
        send_home(from);
    }
    return from != NOWHERE;
}

// It stops if a move has no effect, which a mod could bring about, or if a new round has begun.
static void make_easy_moves(void) {
    turn_cards();
    int moves = this_round.moves;
    while (read_table() && make_easy_move() && this_round.in_play && this_round.moves > moves) {
        turn_cards();
        moves = this_round.moves;
    }
}

static void follow_up(void) {
    has_moved = false;
    if (this_round.in_play) {
        round_follow_up(make_easy_moves);
    }
}

WRAPPER_FOR(round_moved, void, note_own_move, (bool follows)) {
    has_moved = has_moved || !follows;
    next_note_own_move(follows);
}

// A click made while the game finished itself was meant for a card, and must not stop the cascade.
static void forget_clicks(void) {
    MSG click;
    while (PeekMessageW(&click, main_window, WM_LBUTTONDOWN, WM_LBUTTONDOWN, PM_REMOVE) ||
           PeekMessageW(&click, main_window, WM_LBUTTONDBLCLK, WM_LBUTTONDBLCLK, PM_REMOVE)) {
    }
}

static bool is_input(int message) {
    return message == GAME_BUTTON_DOWN || message == GAME_BUTTON_UP ||
           message == GAME_DOUBLE_CLICK || message == GAME_AUTOPLAY;
}

WRAPPER_FOR(game_proc, INT_PTR, play_on, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    // At a right click each card turns as it is uncovered, to be undone with the move that did it.
    if (message == GAME_IS_WON && is_sending_home) {
        round_follow_up(turn_cards);
    }
    if (message == GAME_SAVE_UNDO && !round_is_following_up()) {
        has_taken_back = is_foundation((int)b);
    }
    if (message == GAME_WIN && round_is_following_up()) {
        forget_clicks();
    }
    bool was_sending_home = is_sending_home;
    is_sending_home = is_sending_home || message == GAME_AUTOPLAY;
    INT_PTR result = next_play_on(self, message, a, b);
    is_sending_home = was_sending_home;
    if (has_moved && is_input(message) && !turning && game && !table()->button_down) {
        follow_up();
    }
    return result;
}

// The game forgets its one undo as a card turns. If the undo is of the move that uncovered the
// card, it is kept, and takes back both.
WRAPPER_FOR(game_proc, INT_PTR, keep_own_undo, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    static const Pile *source;
    static bool takes_back_turn;
    if (message == GAME_DROP_UNDO && turning && turning == source) {
        takes_back_turn = true;
        return FALSE;
    }
    if (message == GAME_UNDO && takes_back_turn) {
        this_round.marks |= MARK_EXTRA_UNDO;
    }
    if (message == GAME_SAVE_UNDO || message == GAME_DROP_UNDO) {
        source = message == GAME_SAVE_UNDO ? table()->piles[b] : NULL;
        takes_back_turn = false;
    }
    return next_keep_own_undo(self, message, a, b);
}

WRAPPER_FOR(add_commands, void, add_auto_play_commands, (void)) {
    command_add(&(Command){.label = word(WORD_TURN),
                           .hint = word(WORD_TURN_HINT),
                           .group = GROUP_PLAY + 1,
                           .run = follow_up,
                           .is_on = &turns_cards,
                           .setting = L"AutoTurn"});
    command_add(&(Command){.label = word(WORD_SEND),
                           .hint = word(WORD_SEND_HINT),
                           .group = GROUP_PLAY + 1,
                           .run = follow_up,
                           .is_on = &sends_unneeded,
                           .setting = L"AutoSend"});
    command_add(&(Command){.label = word(WORD_FINISH),
                           .hint = word(WORD_FINISH_HINT),
                           .group = GROUP_PLAY + 1,
                           .run = follow_up,
                           .is_on = &finishes,
                           .setting = L"AutoFinish"});
    next_add_auto_play_commands();
}
