// Counts the obstacles left in a position.
#include "patches/sol/solver/estimate.h"

int klondike_estimate(const KlondikePuzzle *puzzle, const KlondikePosition *position) {
    int cost = KLONDIKE_CARDS - count_cards(position->home);
    for (int column = 0; column < KLONDIKE_COLUMNS; column++) {
        cost += position->unmoved[column] * (position->unmoved[column] + 3);
    }
    if (puzzle->limited) {
        cost += 4 * position->waste + 40 * position->recycles;
    }
    return cost;
}
