// Restores what a position leaves out: the draws, recycles, shifted runs and turned cards.
#include "patches/sol/solver/steps.h"

#include "patches/sol/solver/checker.h"

enum { NOWHERE = -1 };

typedef struct {
    KlondikeGame *game;
    KlondikeLine *line;
} Player;

typedef struct {
    int pile;
    int depth; // 1 for the top card.
} Place;

static int top_card(const KlondikePile *pile) {
    return pile->cards[pile->count - 1];
}

static Place find_card(const KlondikePile *piles, int card) {
    for (int pile = KLONDIKE_PILES - 1; pile >= 0; pile--) {
        for (int i = 0; i < piles[pile].count; i++) {
            if (piles[pile].cards[i] == card) {
                return (Place){pile, piles[pile].count - i};
            }
        }
    }
    return (Place){NOWHERE, 0};
}

static int find_column_for(const KlondikePile *piles, int card) {
    CardSet takers = parents(only(card));
    for (int column = KLONDIKE_TABLEAU; column < KLONDIKE_PILES; column++) {
        const KlondikePile *pile = &piles[column];
        if (pile->count == 0 ? has_card(ALL_KINGS, card) : has_card(takers, top_card(pile))) {
            return column;
        }
    }
    return NOWHERE;
}

// An ace takes the first empty one, as it does at a double click.
static int find_foundation_for(const KlondikePile *piles, int card) {
    for (int home = KLONDIKE_FOUNDATION; home < KLONDIKE_TABLEAU; home++) {
        const KlondikePile *pile = &piles[home];
        if (pile->count == 0 ? has_card(ALL_ACES, card) : top_card(pile) + KLONDIKE_SUITS == card) {
            return home;
        }
    }
    return NOWHERE;
}

static int find_target(const KlondikePile *piles, KlondikeMove move) {
    return move.to_foundation ? find_foundation_for(piles, move.card)
                              : find_column_for(piles, move.card);
}

bool klondike_is_at_hand(const KlondikeGame *game, KlondikeMove move) {
    const KlondikePile *piles = game->layout.piles;
    if (find_target(piles, move) == NOWHERE) {
        return false;
    }
    Place place = find_card(piles, move.card);
    bool takes_run = place.pile >= KLONDIKE_TABLEAU && !move.to_foundation;
    return place.pile > KLONDIKE_STOCK && (place.depth == 1 || takes_run) &&
           place.depth <= piles[place.pile].count - piles[place.pile].face_down;
}

static bool take_step(Player player, KlondikeStep step) {
    if (player.line->count == KLONDIKE_MAX_STEPS || !klondike_play(player.game, step)) {
        return false;
    }
    player.line->steps[player.line->count++] = step;
    return true;
}

static void turn_if_uncovered(Player player, int pile) {
    take_step(player, (KlondikeStep){.action = KLONDIKE_TURN, .from = pile});
}

static bool draw_until(Player player, int card) {
    const KlondikePile *piles = player.game->layout.piles;
    const KlondikePile *waste = &piles[KLONDIKE_WASTE];
    for (int recycles = 0; waste->count == 0 || top_card(waste) != card;) {
        bool is_spent = piles[KLONDIKE_STOCK].count == 0;
        recycles += is_spent;
        KlondikeStep click = {.action = is_spent ? KLONDIKE_RECYCLE : KLONDIKE_DRAW};
        if (recycles > 1 || !take_step(player, click)) {
            return false;
        }
    }
    return true;
}

static bool drag(Player player, Place place, int to) {
    if (!take_step(player, (KlondikeStep){KLONDIKE_MOVE, place.pile, to, place.depth})) {
        return false;
    }
    turn_if_uncovered(player, place.pile);
    return true;
}

// Whatever lies on a card goes to its twin.
static bool lay_bare(Player player, Place place) {
    const KlondikePile *piles = player.game->layout.piles;
    const KlondikePile *pile = &piles[place.pile];
    int cover = pile->cards[pile->count - place.depth + 1];
    return place.depth <= pile->count - pile->face_down &&
           drag(player, (Place){place.pile, place.depth - 1}, find_column_for(piles, cover));
}

static bool make_move(Player player, KlondikeMove move) {
    const KlondikePile *piles = player.game->layout.piles;
    int target = find_target(piles, move);
    if (target == NOWHERE) {
        return false;
    }
    Place place = find_card(piles, move.card);
    if (place.pile <= KLONDIKE_WASTE) {
        return draw_until(player, move.card) && drag(player, (Place){KLONDIKE_WASTE, 1}, target);
    }
    if (move.to_foundation && place.depth > 1) {
        return lay_bare(player, place) && drag(player, (Place){place.pile, 1}, target);
    }
    return drag(player, place, target);
}

bool klondike_spell(KlondikeGame *game, const KlondikeMove *moves, int count, KlondikeLine *line) {
    Player player = {game, line};
    line->count = 0;
    for (int column = KLONDIKE_TABLEAU; column < KLONDIKE_PILES; column++) {
        turn_if_uncovered(player, column);
    }
    for (int i = 0; i < count; i++) {
        if (!make_move(player, moves[i])) {
            return false;
        }
    }
    return true;
}
