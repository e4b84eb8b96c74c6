// Every step is tried on a copy of the game, so the rules of play stay in the checker.
#include "patches/sol/rules/easy_moves.h"

#include "patches/sol/solver/checker.h"

static const KlondikePile *pile_of(const KlondikeGame *game, int number) {
    return &game->layout.piles[number];
}

static bool is_foundation(int number) {
    return number >= KLONDIKE_FOUNDATION && number < KLONDIKE_TABLEAU;
}

static KlondikeStep move(int from, int to, int count) {
    return (KlondikeStep){.action = KLONDIKE_MOVE, .from = from, .to = to, .count = count};
}

static bool is_allowed(const KlondikeGame *game, KlondikeStep step) {
    KlondikeGame copy = *game;
    return klondike_play(&copy, step);
}

// How many cards of a suit are on the foundations, which is also the rank that comes next.
static int cards_home(const KlondikeGame *game, int suit) {
    for (int number = KLONDIKE_FOUNDATION; number < KLONDIKE_TABLEAU; number++) {
        const KlondikePile *pile = pile_of(game, number);
        if (pile->count > 0 && pile->cards[0] == suit) {
            return pile->count;
        }
    }
    return 0;
}

// The pile's top card if it can go to a foundation, or else KLONDIKE_CARDS.
static int card_to_send(const KlondikeGame *game, int from) {
    const KlondikePile *pile = pile_of(game, from);
    if (is_foundation(from) || pile->count == pile->face_down) {
        return KLONDIKE_CARDS;
    }
    int card = pile->cards[pile->count - 1];
    bool is_next = card / KLONDIKE_SUITS == cards_home(game, card % KLONDIKE_SUITS);
    return is_next ? card : KLONDIKE_CARDS;
}

static int foundation_for(const KlondikeGame *game, int from) {
    int card = card_to_send(game, from);
    for (int to = KLONDIKE_FOUNDATION; card != KLONDIKE_CARDS && to < KLONDIKE_TABLEAU; to++) {
        const KlondikePile *pile = pile_of(game, to);
        if (pile->count ? pile->cards[0] == card % KLONDIKE_SUITS : card < KLONDIKE_SUITS) {
            return to;
        }
    }
    return NOWHERE;
}

// Tries the columns from `first` to before `end`. A whole column gains nothing by an empty one.
static int column_for(const KlondikeGame *game, int from, int count, int first, int end) {
    bool is_whole_column = from >= KLONDIKE_TABLEAU && count == pile_of(game, from)->count;
    for (int to = first; to < end; to++) {
        bool gains_nothing = is_whole_column && pile_of(game, to)->count == 0;
        if (!gains_nothing && is_allowed(game, move(from, to, count))) {
            return to;
        }
    }
    return NOWHERE;
}

int place_for_click(const KlondikeGame *game, int from, int count, bool goes_on) {
    int next_column = from < KLONDIKE_TABLEAU ? KLONDIKE_TABLEAU : from + 1;
    int home = count == 1 ? foundation_for(game, from) : NOWHERE;
    int to_the_right = column_for(game, from, count, next_column, KLONDIKE_PILES);
    if (home != NOWHERE && (!goes_on || to_the_right == NOWHERE)) {
        return home;
    }
    if (to_the_right != NOWHERE) {
        return to_the_right;
    }
    return column_for(game, from, count, KLONDIKE_TABLEAU, from);
}

static bool is_red(int suit) {
    return suit == KLONDIKE_DIAMONDS || suit == KLONDIKE_HEARTS;
}

// The two cards that could lie on it must be home. So must the cards that could lie on those, or
// one of the two might have to come back to hold them. An ace never needs holding.
static bool is_unneeded(const KlondikeGame *game, int card) {
    int rank = card / KLONDIKE_SUITS;
    for (int suit = 0; rank > 1 && suit < KLONDIKE_SUITS; suit++) {
        int wanted = is_red(suit) == is_red(card % KLONDIKE_SUITS) ? rank - 1 : rank;
        if (cards_home(game, suit) < wanted) {
            return false;
        }
    }
    return true;
}

int pile_with_unneeded_card(const KlondikeGame *game) {
    // In draw three, taking a card from the waste changes which cards the next pass shows.
    bool draws_one = game->rules == KLONDIKE_DRAW1 || game->rules == KLONDIKE_VEGAS1;
    for (int from = draws_one ? KLONDIKE_WASTE : KLONDIKE_TABLEAU; from < KLONDIKE_PILES; from++) {
        int card = card_to_send(game, from);
        if (card != KLONDIKE_CARDS && is_unneeded(game, card)) {
            return from;
        }
    }
    return NOWHERE;
}

static KlondikeStep plain_step(const KlondikeGame *game) {
    int lowest = KLONDIKE_WASTE;
    for (int from = KLONDIKE_TABLEAU; from < KLONDIKE_PILES; from++) {
        if (card_to_send(game, from) < card_to_send(game, lowest)) {
            lowest = from;
        }
    }
    if (card_to_send(game, lowest) != KLONDIKE_CARDS) {
        return move(lowest, foundation_for(game, lowest), 1);
    }
    bool has_stock = pile_of(game, KLONDIKE_STOCK)->count > 0;
    return (KlondikeStep){.action = has_stock ? KLONDIKE_DRAW : KLONDIKE_RECYCLE};
}

bool plain_play_wins(const KlondikeGame *game, KlondikeStep *first) {
    int cards_left = pile_of(game, KLONDIKE_STOCK)->count + pile_of(game, KLONDIKE_WASTE)->count;
    for (int column = KLONDIKE_TABLEAU; column < KLONDIKE_PILES; column++) {
        if (pile_of(game, column)->face_down > 0) {
            return false;
        }
        cards_left += pile_of(game, column)->count;
    }
    *first = plain_step(game);
    KlondikeGame copy = *game;
    // A second recycle with no card sent between would show the same cards for ever.
    for (int idle_recycles = 0; idle_recycles < 2;) {
        KlondikeStep step = plain_step(&copy);
        if (!klondike_play(&copy, step)) {
            return false;
        }
        if (step.action == KLONDIKE_RECYCLE) {
            idle_recycles++;
        } else if (step.action == KLONDIKE_MOVE) {
            idle_recycles = 0;
            cards_left--;
        }
        if (cards_left == 0) {
            return true;
        }
    }
    return false;
}
