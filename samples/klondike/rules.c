// The deal, and the moves that Klondike allows.
#include "samples/klondike/klondike.h"

// The C library's. sol.h declares srand.
int rand(void);

enum { ACE = 0, KING = RANKS - 1, DIAMONDS = 1, HEARTS = 2, SHUFFLES = 5 };

static int rank_of(Card card) {
    return value_of(card) / SUITS;
}

static bool is_red(Card card) {
    return value_of(card) % SUITS == DIAMONDS || value_of(card) % SUITS == HEARTS;
}

bool may_move(int from, int to, int count) {
    Pile *source = table()->piles[from], *target = table()->piles[to];
    Card card = source->cards[source->count - count];
    if (from == to || to < FIRST_FOUNDATION || (is_foundation(to) && count > 1)) {
        return false;
    }
    if (target->count == 0) {
        return rank_of(card) == (is_foundation(to) ? ACE : KING);
    }
    Card under = *top_card(target);
    if (is_foundation(to)) {
        return value_of(card) == value_of(under) + SUITS;
    }
    return is_face_up(under) && rank_of(card) == rank_of(under) - 1 &&
           is_red(card) != is_red(under);
}

static void clear_table(void) {
    for (int i = 0; i < PILE_COUNT; i++) {
        table()->piles[i]->count = 0;
    }
    InvalidateRect(main_window, NULL, FALSE);
}

// This is the real game's shuffle, so a deal has the same number in both.
static void shuffle_into(Pile *pile) {
    for (int i = 0; i < CARDS_IN_PACK; i++) {
        pile->cards[i].face = (uint16_t)i;
    }
    for (int i = 0; i < SHUFFLES * CARDS_IN_PACK; i++) {
        Card *one = &pile->cards[i % CARDS_IN_PACK], *other = &pile->cards[rand() % CARDS_IN_PACK];
        Card held = *one;
        *one = *other;
        *other = held;
    }
    pile->count = CARDS_IN_PACK;
}

void deal_cards(bool from_zero) {
    release(true);
    tell_game(GAME_DROP_UNDO, 0, 0);
    tell_game(GAME_RESET, from_zero || chosen_scoring() != VEGAS || !cumulative, 0);
    clear_table();
    shuffle_into(table()->piles[WASTE]);
    move_cards(WASTE, STOCK, CARDS_IN_PACK);
    for (int first = FIRST_COLUMN; first < PILE_COUNT; first++) {
        for (int column = first; column < PILE_COUNT; column++) {
            move_cards(STOCK, column, 1);
        }
        top_card(table()->piles[first])->face |= CARD_FACE_UP;
    }
    table()->dealt = TRUE;
    tell_game(GAME_SCORE, SCORE_DEAL, 0);
    refresh_status();
}

static bool cheat_keys_are_down(void) {
    return GetKeyState(VK_CONTROL) < 0 && GetKeyState(VK_MENU) < 0 && GetKeyState(VK_SHIFT) < 0;
}

void click_stock(void) {
    int in_stock = table()->piles[STOCK]->count, in_waste = table()->piles[WASTE]->count;
    if (in_stock > 0) {
        int wanted = cheat_keys_are_down() ? 1 : table()->draw_count;
        tell_game(GAME_SAVE_UNDO, WASTE, STOCK);
        turn_cards_over(STOCK, WASTE, min(wanted, in_stock));
    } else if (in_waste > 0 && may_recycle()) {
        tell_game(GAME_SAVE_UNDO, STOCK, WASTE);
        table()->recycles++;
        turn_cards_over(WASTE, STOCK, in_waste);
        tell_game(GAME_SCORE, SCORE_RECYCLE, 0);
    }
}

void turn_top_card(int number) {
    tell_game(GAME_DROP_UNDO, 0, 0);
    top_card(table()->piles[number])->face |= CARD_FACE_UP;
    invalidate_pile(number);
    tell_game(GAME_SCORE, SCORE_TURN, 0);
}

bool is_won(void) {
    int home = 0;
    for (int i = FIRST_FOUNDATION; i < FIRST_COLUMN; i++) {
        home += table()->piles[i]->count;
    }
    return home == CARDS_IN_PACK;
}

static void score_move(int from, int to) {
    if (is_foundation(from) != is_foundation(to)) {
        tell_game(GAME_SCORE, is_foundation(to) ? SCORE_HOME : SCORE_BACK_FROM_HOME, 0);
    } else if (from == WASTE) {
        tell_game(GAME_SCORE, SCORE_FROM_WASTE, 0);
    }
}

bool play(int from, int to, int count) {
    tell_game(GAME_SAVE_UNDO, to, from);
    move_cards(from, to, count);
    score_move(from, to);
    if (!game->procedure(game, GAME_IS_WON, 0, 0)) {
        return true;
    }
    tell_game(GAME_WIN, 0, 0);
    return false;
}

static int foundation_for(int from) {
    Pile *pile = table()->piles[from];
    if (from == STOCK || is_foundation(from) || pile->count == 0 || !is_face_up(*top_card(pile))) {
        return NO_PILE;
    }
    for (int to = FIRST_FOUNDATION; to < FIRST_COLUMN; to++) {
        if (may_move(from, to, 1)) {
            return to;
        }
    }
    return NO_PILE;
}

bool send_home(int from) {
    int to = foundation_for(from);
    if (to != NO_PILE) {
        play(from, to, 1);
    }
    return to != NO_PILE;
}

// A fault: this takes no notice of a drag, so the card in the player's hand can score twice.
void send_all_home(void) {
    for (int from = WASTE; table()->dealt && from < PILE_COUNT; from++) {
        int to = foundation_for(from);
        if (to == NO_PILE) {
            continue;
        }
        if (!play(from, to, 1)) {
            return;
        }
        from = STOCK; // a card that was passed over may follow this one
    }
}

void force_win(void) {
    clear_table();
    for (int card = 0; card < CARDS_IN_PACK; card++) {
        Pile *hand = table()->piles[WASTE];
        hand->cards[hand->count++].face = (uint16_t)(card | CARD_FACE_UP);
        move_cards(WASTE, FIRST_FOUNDATION + card % SUITS, 1);
    }
    tell_game(GAME_WIN, 0, 0);
}
