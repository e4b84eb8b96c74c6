// auto-play: makes the clicks that take no thought, through the game's own handling of the mouse.
#include "patches/common/commands.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/view.h"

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

static bool is_all_in_sight(void) {
    Pile *const *piles = table()->piles;
    for (int i = FIRST_COLUMN; i < PILE_COUNT; i++) {
        if (piles[i]->count > 0 && !(piles[i]->cards[0].face & CARD_FACE_UP)) {
            return false;
        }
    }
    return piles[STOCK]->count == 0 && piles[WASTE]->count <= 1;
}

// With all in sight, the lowest card that is not home lies on top of its pile, and can go there.
static Pile *pile_with_lowest_card(void) {
    Pile *lowest = NULL;
    for (int i = WASTE; i < PILE_COUNT; i = i == WASTE ? FIRST_COLUMN : i + 1) {
        Pile *pile = table()->piles[i];
        if (pile->count > 0 && (!lowest || top_card(pile)->face < top_card(lowest)->face)) {
            lowest = pile;
        }
    }
    return lowest;
}

// The last card starts the cascade, during which the window may close or deal again.
static void finish(void) {
    for (int i = 0; i < CARDS_IN_PACK && finishes && this_round.in_play && is_all_in_sight(); i++) {
        Pile *pile = pile_with_lowest_card();
        if (!pile) {
            return;
        }
        GdiFlush();
        Sleep(MILLISECONDS_A_CARD);
        POINT point = top_card(pile)->at;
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
    command_add(&(Command){.label = L"&Turn Cards Automatically",
                           .hint = L"Turn a card as soon as it is uncovered",
                           .group = GROUP_PLAY + 1,
                           .run = follow_up,
                           .is_on = &turns_cards,
                           .setting = L"AutoTurn"});
    command_add(&(Command){.label = L"&Finish Automatically",
                           .hint = L"Play the game out once no card is hidden",
                           .group = GROUP_PLAY + 1,
                           .run = follow_up,
                           .is_on = &finishes,
                           .setting = L"AutoFinish"});
    next_add_auto_play_commands();
}
