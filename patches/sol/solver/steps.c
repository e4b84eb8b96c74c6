// Restores what a position leaves out: the draws, recycles, shifted runs and turned cards.
#include "patches/sol/solver/steps.h"

#include <string.h>

enum { NOWHERE = -1 };

// Draws through the whole talon, a recycle, the move itself and a turn.
enum { MAX_STEPS_PER_MOVE = KLONDIKE_TALON_CARDS + 3 };

typedef struct {
    KlondikePile *piles;
    KlondikeLine *line;
} Player;

typedef struct {
    int pile;
    int depth; // 1 for the top card.
} Place;

static Place find_card(const KlondikePile *piles, int card) {
    for (int pile = 0; pile < KLONDIKE_PILES; pile++) {
        for (int i = 0; i < piles[pile].count; i++) {
            if (piles[pile].cards[i] == card) {
                return (Place){pile, piles[pile].count - i};
            }
        }
    }
    return (Place){NOWHERE, 0};
}

static int find_column_for(const KlondikePile *piles, int card) {
    for (int column = KLONDIKE_TABLEAU; column < KLONDIKE_PILES; column++) {
        const KlondikePile *pile = &piles[column];
        CardSet fits = pile->count == 0 ? ALL_KINGS : children(only(pile->cards[pile->count - 1]));
        if (has_card(fits, card)) {
            return column;
        }
    }
    return NOWHERE;
}

static void record(Player player, KlondikeStep step) {
    player.line->steps[player.line->count++] = step;
}

static void flip_cards(KlondikePile *from, KlondikePile *to, int limit) {
    for (; limit > 0 && from->count > 0; limit--) {
        to->cards[to->count++] = from->cards[--from->count];
    }
}

static void click_stock(Player player, int draw_count) {
    KlondikePile *stock = &player.piles[KLONDIKE_STOCK];
    KlondikePile *waste = &player.piles[KLONDIKE_WASTE];
    if (stock->count > 0) {
        record(player, (KlondikeStep){.action = KLONDIKE_DRAW});
        flip_cards(stock, waste, draw_count);
    } else {
        record(player, (KlondikeStep){.action = KLONDIKE_RECYCLE});
        flip_cards(waste, stock, waste->count);
    }
    stock->face_down = stock->count;
}

static bool draw_until(Player player, int draw_count, int card) {
    const KlondikePile *waste = &player.piles[KLONDIKE_WASTE];
    for (int clicks = 0; waste->count == 0 || waste->cards[waste->count - 1] != card; clicks++) {
        if (clicks > KLONDIKE_TALON_CARDS) {
            return false;
        }
        click_stock(player, draw_count);
    }
    return true;
}

static bool drag(Player player, int from, int to, int count) {
    if (to == NOWHERE) {
        return false;
    }
    KlondikePile *source = &player.piles[from];
    KlondikePile *target = &player.piles[to];
    record(player, (KlondikeStep){KLONDIKE_MOVE, from, to, count});
    source->count -= count;
    memmove(&target->cards[target->count], &source->cards[source->count],
            (size_t)count * sizeof *source->cards);
    target->count += count;
    if (source->count > 0 && source->count == source->face_down) {
        record(player, (KlondikeStep){.action = KLONDIKE_TURN, .from = from});
        source->face_down--;
    }
    return true;
}

static bool drag_to_tableau(Player player, Place place) {
    const KlondikePile *pile = &player.piles[place.pile];
    int column = find_column_for(player.piles, pile->cards[pile->count - place.depth]);
    return drag(player, place.pile, column, place.depth);
}

bool klondike_append_steps(const KlondikePuzzle *puzzle, KlondikeMove move, KlondikeLayout *layout,
                           KlondikeLine *line) {
    Player player = {layout->piles, line};
    Place place = find_card(player.piles, move.card);
    if (place.pile == NOWHERE || line->count > KLONDIKE_MAX_STEPS - MAX_STEPS_PER_MOVE) {
        return false;
    }
    if (place.pile == KLONDIKE_STOCK || place.pile == KLONDIKE_WASTE) {
        if (!draw_until(player, puzzle->draw_count, move.card)) {
            return false;
        }
        place = (Place){KLONDIKE_WASTE, 1};
    }
    if (!move.to_foundation) {
        return drag_to_tableau(player, place);
    }
    // Whatever lies on the card goes to its twin.
    if (place.depth > 1 && !drag_to_tableau(player, (Place){place.pile, place.depth - 1})) {
        return false;
    }
    return drag(player, place.pile, KLONDIKE_FOUNDATION + move.card % KLONDIKE_SUITS, 1);
}
