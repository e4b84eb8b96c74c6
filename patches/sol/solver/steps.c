// Restores what a position leaves out: the draws, recycles, shifted runs and turned cards.
#include "patches/sol/solver/steps.h"

#include "patches/sol/solver/checker.h"

enum { NOWHERE = -1 };

typedef struct {
    KlondikeGame *game;
    KlondikeLine *line;
    const KlondikeMove *move; // The one being made.
    const KlondikeMove *end;  // Of the route.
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

static int find_column_from(int first, const KlondikePile *piles, int card) {
    CardSet takers = parents(only(card));
    for (int column = first; column < KLONDIKE_PILES; column++) {
        const KlondikePile *pile = &piles[column];
        if (pile->count == 0 ? has_card(ALL_KINGS, card) : has_card(takers, top_card(pile))) {
            return column;
        }
    }
    return NOWHERE;
}

static int find_column_for(const KlondikePile *piles, int card) {
    return find_column_from(KLONDIKE_TABLEAU, piles, card);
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

static bool take_step(const Player *player, KlondikeStep step) {
    if (player->line->count == KLONDIKE_MAX_STEPS || !klondike_play(player->game, step)) {
        return false;
    }
    player->line->steps[player->line->count++] = step;
    return true;
}

static void turn_if_uncovered(const Player *player, int pile) {
    take_step(player, (KlondikeStep){.action = KLONDIKE_TURN, .from = pile});
}

static bool draw_until(const Player *player, int card) {
    const KlondikePile *piles = player->game->layout.piles;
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

static bool drag(const Player *player, Place place, int to) {
    if (!take_step(player, (KlondikeStep){KLONDIKE_MOVE, place.pile, to, place.depth})) {
        return false;
    }
    turn_if_uncovered(player, place.pile);
    return true;
}

// Whatever lies on a card goes to its twin.
static bool lay_bare(const Player *player, Place place) {
    const KlondikePile *piles = player->game->layout.piles;
    const KlondikePile *pile = &piles[place.pile];
    int cover = pile->cards[pile->count - place.depth + 1];
    return place.depth <= pile->count - pile->face_down &&
           drag(player, (Place){place.pile, place.depth - 1}, find_column_for(piles, cover));
}

// Chooses between two bare parents. The card takes the one that goes home first only if it leaves
// before that does, so that neither it nor its twin has to be shifted out of the way later.
static int choose_column(const Player *player, int one) {
    const KlondikePile *piles = player->game->layout.piles;
    int card = player->move->card;
    int other = find_column_from(one + 1, piles, card);
    if (other == NOWHERE || has_card(ALL_KINGS, card)) {
        return one;
    }
    bool has_left = false;
    for (const KlondikeMove *move = player->move + 1; move < player->end; move++) {
        if (!move->to_foundation) {
            continue;
        }
        if (move->card == top_card(&piles[one])) {
            return has_left ? one : other;
        }
        if (move->card == top_card(&piles[other])) {
            return has_left ? other : one;
        }
        has_left = has_left || move->card == card;
    }
    return one;
}

static bool make_move(const Player *player) {
    const KlondikePile *piles = player->game->layout.piles;
    KlondikeMove move = *player->move;
    int target = find_target(piles, move);
    if (target == NOWHERE) {
        return false;
    }
    if (!move.to_foundation) {
        target = choose_column(player, target);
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

static bool spell_until(Player player, const KlondikeMove *stop) {
    player.line->count = 0;
    for (int column = KLONDIKE_TABLEAU; column < KLONDIKE_PILES; column++) {
        turn_if_uncovered(&player, column);
    }
    for (; player.move < stop; player.move++) {
        if (!make_move(&player)) {
            return false;
        }
    }
    return true;
}

bool klondike_spell(KlondikeGame *game, const KlondikeMove *moves, int count, KlondikeLine *line) {
    return spell_until((Player){game, line, moves, moves + count}, moves + count);
}

bool klondike_spell_first(KlondikeGame *game, const KlondikeMove *moves, int count,
                          KlondikeLine *line) {
    return spell_until((Player){game, line, moves, moves + count}, moves + 1);
}
