// Adds up the obstacles left in a position.
#include "patches/sol/solver/estimate.h"

// The weights come from trials on samples of deals. They decide how soon a line is found, never
// whether it is valid.
enum {
    NOT_HOME = 3,      // A card that is not on a foundation.
    OVER_CARD = 4,     // A dealt card, for each card under it in its column.
    OVER_OWN_SUIT = 5, // A card that buries one that must go home before it.
    OVER_PARENT = 8,   // A card, for each of its parents that it buries.
    IN_TALON = 4,      // A card in the stock or the waste.
    LOW_IN_TALON = 8,  // The same, in addition, for an ace to a four.
    IN_WASTE = 6,      // A card in the waste, if recycles are counted.
    RECYCLE = 150,     // A counted recycle.
    CLICK = 4,         // A click that has been spent, if clicks count.
};

#define ACES_TO_FOURS UINT64_C(0xFFFF)

// The cards are a pile, bottom card first.
static int burial_cost(const uint8_t *cards, int count) {
    int cost = 0;
    CardSet beneath = 0;
    for (int i = 0; i < count; i++) {
        CardSet buried_parents = parents(only(cards[i])) & beneath;
        cost += OVER_PARENT * ((buried_parents != 0) + (pairs(buried_parents) != 0));
        cost += OVER_OWN_SUIT * ((lower_in_suit(cards[i]) & beneath) != 0);
        beneath |= only(cards[i]);
    }
    return cost;
}

static int talon_cost(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    int cost = IN_TALON * count_cards(position->talon) +
               LOW_IN_TALON * count_cards(position->talon & ACES_TO_FOURS);
    if (puzzle->limited) {
        uint8_t waste[KLONDIKE_TALON_CARDS];
        cost += IN_WASTE * position->waste + RECYCLE * position->recycles;
        cost += burial_cost(waste, klondike_final_waste(puzzle, position, waste));
    }
    return cost;
}

void klondike_estimator_init(KlondikeEstimator *estimator, const KlondikePuzzle *puzzle) {
    estimator->puzzle = puzzle;
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        for (int count = 0; count <= KLONDIKE_COLUMNS; count++) {
            estimator->column_costs[column][count] =
                OVER_CARD * count * (count - 1) / 2 + burial_cost(puzzle->columns[column], count);
        }
    }
}

static int clicks_of_move(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                          KlondikeMove move) {
    if (!has_card(position->talon, move.card)) {
        return !move.to_foundation;
    }
    int size = count_cards(position->talon);
    int wanted = move.waste + 1;
    int cards = wanted - position->waste;
    int round_up = puzzle->draw_count - 1;
    int clicks = !move.to_foundation;
    if ((klondike_waste_sizes(puzzle, position->waste, size) >> wanted & 1) == 0) {
        clicks += (size - position->waste + round_up) / puzzle->draw_count + 1;
        cards = wanted;
    }
    return clicks + (cards + round_up) / puzzle->draw_count;
}

int klondike_clicks(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                    KlondikePlay play) {
    return clicks_of_move(puzzle, position, play.move) +
           KLONDIKE_FETCH_CLICKS * count_cards(play.fetched);
}

int klondike_estimate(const KlondikeEstimator *estimator, const KlondikePosition *position,
                      int clicks) {
    int cost = CLICK * clicks + NOT_HOME * count_cards(ALL_CARDS & ~position->home);
    cost += talon_cost(estimator->puzzle, position);
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        cost += estimator->column_costs[column][position->unmoved[column]];
    }
    return cost < KLONDIKE_COSTS ? cost : KLONDIKE_COSTS - 1;
}
