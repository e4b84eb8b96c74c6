// auto-play: makes the clicks that take no thought, through the game's own handling of the mouse.
#include "patches/common/commands.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/view.h"
#include "patches/sol/word_names.h"

enum { MILLISECONDS_A_CARD = 30 };

static bool turns_cards = true;
static bool finishes = true;

static bool has_moved;       // the player has, and nothing has followed yet
static bool is_sending_home; // the game is, at a right click
static const Pile *turning;

static bool has_card_to_turn(Pile *pile) {
    return pile->count > 0 && !(top_card(pile)->face & CARD_FACE_UP);
}

static void turn_cards(void) {
    for (int i = FIRST_COLUMN; turns_cards && i < PILE_COUNT; i++) {
        Pile *pile = table()->piles[i];
        if (has_card_to_turn(pile)) {
            POINT point = top_card(pile)->at;
            turning = pile;
            tell_game(GAME_BUTTON_DOWN, (INT_PTR)&point, 0);
            tell_game(GAME_BUTTON_UP, (INT_PTR)&point, FALSE);
            turning = NULL;
        }
    }
}

static bool has_face_down_card(void) {
    for (int i = 0; i < PILE_COUNT; i++) {
        const Pile *pile = table()->piles[i];
        if (pile->count > 0 && !(pile->cards[0].face & CARD_FACE_UP)) {
            return true;
        }
    }
    return false;
}

static int value_of(Card card) {
    return card.face & ~CARD_FACE_UP;
}

// Lists the piles from which the cards go home, the lowest first, and returns their number. That
// is 0 if a card in the waste is in the way, which leaves the player something to do.
static int plan_finish(uint8_t order[CARDS_IN_PACK]) {
    enum { SUITS = 4 };
    int heights[PILE_COUNT];
    int wanted[SUITS] = {0, 1, 2, 3};
    for (int i = 0; i < PILE_COUNT; i++) {
        Pile *pile = table()->piles[i];
        heights[i] = pile->count;
        if (i >= FIRST_FOUNDATION && i < FIRST_COLUMN && pile->count > 0) {
            wanted[value_of(*top_card(pile)) % SUITS] += SUITS * pile->count;
            heights[i] = 0;
        }
    }
    for (int count = 0;; count++) {
        int lowest = CARDS_IN_PACK;
        for (int i = 0; i < PILE_COUNT; i++) {
            int card = heights[i] ? value_of(table()->piles[i]->cards[heights[i] - 1]) : lowest;
            if (card < lowest && card == wanted[card % SUITS]) {
                lowest = card;
                order[count] = (uint8_t)i;
            }
        }
        if (lowest == CARDS_IN_PACK) {
            return heights[WASTE] ? 0 : count;
        }
        heights[order[count]]--;
        wanted[lowest % SUITS] += SUITS;
    }
}

// The last card starts the cascade, during which the window may close or deal again.
static void finish(void) {
    uint8_t order[CARDS_IN_PACK];
    int count = finishes && !has_face_down_card() ? plan_finish(order) : 0;
    for (int i = 0; i < count; i++) {
        GdiFlush();
        Sleep(MILLISECONDS_A_CARD);
        POINT point = top_card(table()->piles[order[i]])->at;
        tell_game(GAME_DOUBLE_CLICK, (INT_PTR)&point, 0);
    }
}

static void turn_and_finish(void) {
    turn_cards();
    finish();
}

static void follow_up(void) {
    has_moved = false;
    if (this_round.in_play) {
        round_follow_up(turn_and_finish);
    }
}

WRAPPER_FOR(round_moved, void, note_own_move, (bool follows)) {
    has_moved = has_moved || !follows;
    next_note_own_move(follows);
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
    command_add(&(Command){.label = word(WORD_FINISH),
                           .hint = word(WORD_FINISH_HINT),
                           .group = GROUP_PLAY + 1,
                           .run = follow_up,
                           .is_on = &finishes,
                           .setting = L"AutoFinish"});
    next_add_auto_play_commands();
}
