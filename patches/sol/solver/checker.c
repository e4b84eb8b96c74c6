// States Solitaire's rules one card at a time, for clarity and not for speed.
//
// The game's piles have fixed capacities, which these rules cannot exceed: 24 cards in the waste,
// 13 on a foundation, and 19 in a column (six face down under a run from king to ace).
#include "patches/sol/solver/checker.h"

static int rank_of(int card) {
    return card / KLONDIKE_SUITS;
}

static int suit_of(int card) {
    return card % KLONDIKE_SUITS;
}

static bool is_red(int card) {
    return suit_of(card) == KLONDIKE_DIAMONDS || suit_of(card) == KLONDIKE_HEARTS;
}

static bool is_foundation(int pile) {
    return pile >= KLONDIKE_FOUNDATION && pile < KLONDIKE_TABLEAU;
}

static bool is_column(int pile) {
    return pile >= KLONDIKE_TABLEAU && pile < KLONDIKE_PILES;
}

static int face_up_count(const KlondikePile *pile) {
    return pile->count - pile->face_down;
}

static bool draw(KlondikeGame *game) {
    KlondikePile *stock = &game->layout.piles[KLONDIKE_STOCK];
    KlondikePile *waste = &game->layout.piles[KLONDIKE_WASTE];
    if (stock->count == 0) {
        return false;
    }
    int cards = game->rules == KLONDIKE_DRAW3 || game->rules == KLONDIKE_VEGAS3 ? 3 : 1;
    for (int i = 0; i < cards && stock->count > 0; i++) {
        waste->cards[waste->count++] = stock->cards[--stock->count];
    }
    stock->face_down = stock->count;
    return true;
}

static bool recycle(KlondikeGame *game) {
    KlondikePile *stock = &game->layout.piles[KLONDIKE_STOCK];
    KlondikePile *waste = &game->layout.piles[KLONDIKE_WASTE];
    if (stock->count > 0 || waste->count == 0) {
        return false;
    }
    if (game->rules == KLONDIKE_VEGAS1 || (game->rules == KLONDIKE_VEGAS3 && game->recycles == 2)) {
        return false;
    }
    while (waste->count > 0) {
        stock->cards[stock->count++] = waste->cards[--waste->count];
    }
    stock->face_down = stock->count;
    game->recycles++;
    return true;
}

static bool turn(KlondikeGame *game, int column) {
    if (!is_column(column)) {
        return false;
    }
    KlondikePile *pile = &game->layout.piles[column];
    if (pile->count == 0 || face_up_count(pile) > 0) {
        return false;
    }
    pile->face_down--;
    return true;
}

static bool can_lift(const KlondikeGame *game, int from, int count) {
    if (from != KLONDIKE_WASTE && !is_foundation(from) && !is_column(from)) {
        return false;
    }
    if (count < 1 || count > face_up_count(&game->layout.piles[from])) {
        return false;
    }
    return count == 1 || is_column(from);
}

static bool foundation_takes(const KlondikePile *pile, int card) {
    if (pile->count == 0) {
        return rank_of(card) == KLONDIKE_ACE;
    }
    int top = pile->cards[pile->count - 1];
    return suit_of(card) == suit_of(top) && rank_of(card) == rank_of(top) + 1;
}

static bool column_takes(const KlondikePile *pile, int card) {
    if (pile->count == 0) {
        return rank_of(card) == KLONDIKE_KING;
    }
    int top = pile->cards[pile->count - 1];
    return face_up_count(pile) > 0 && is_red(card) != is_red(top) &&
           rank_of(card) == rank_of(top) - 1;
}

// `card` is the bottom one of the `count` cards in hand.
static bool can_drop(const KlondikeGame *game, int to, int card, int count) {
    if (is_foundation(to)) {
        return count == 1 && foundation_takes(&game->layout.piles[to], card);
    }
    return is_column(to) && column_takes(&game->layout.piles[to], card);
}

static bool move(KlondikeGame *game, int from, int to, int count) {
    if (from == to || !can_lift(game, from, count)) {
        return false;
    }
    KlondikePile *source = &game->layout.piles[from];
    int first = source->count - count;
    if (!can_drop(game, to, source->cards[first], count)) {
        return false;
    }
    KlondikePile *target = &game->layout.piles[to];
    for (int i = first; i < source->count; i++) {
        target->cards[target->count++] = source->cards[i];
    }
    source->count = first;
    return true;
}

bool klondike_play(KlondikeGame *game, KlondikeStep step) {
    switch (step.action) {
    case KLONDIKE_DRAW:
        return draw(game);
    case KLONDIKE_RECYCLE:
        return recycle(game);
    case KLONDIKE_TURN:
        return turn(game, step.from);
    case KLONDIKE_MOVE:
        return move(game, step.from, step.to, step.count);
    }
    return false;
}

bool klondike_is_won(const KlondikeGame *game) {
    for (int pile = KLONDIKE_FOUNDATION; is_foundation(pile); pile++) {
        if (game->layout.piles[pile].count != KLONDIKE_RANKS) {
            return false;
        }
    }
    return true;
}

bool klondike_line_wins(KlondikeRules rules, const KlondikeLayout *layout,
                        const KlondikeLine *line) {
    KlondikeGame game = {.rules = rules, .layout = *layout};
    for (int i = 0; i < line->count; i++) {
        if (klondike_is_won(&game) || !klondike_play(&game, line->steps[i])) {
            return false;
        }
    }
    return klondike_is_won(&game);
}
