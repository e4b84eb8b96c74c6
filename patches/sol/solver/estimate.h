// Judges how promising a position is, to steer the search.
#ifndef KLONDIKE_ESTIMATE_H
#define KLONDIKE_ESTIMATE_H

#include "patches/sol/solver/plays.h"

enum { KLONDIKE_COSTS = 1024 };

typedef struct {
    const KlondikePuzzle *puzzle;
    int column_costs[KLONDIKE_COLUMNS][KLONDIKE_COLUMNS + 1]; // By the number of unmoved cards.
} KlondikeEstimator;

// The puzzle must outlive the estimator.
void klondike_estimator_init(KlondikeEstimator *estimator, const KlondikePuzzle *puzzle);

// The steps that a play takes, less those that every win has: turning cards and sending them home.
int klondike_clicks(const KlondikePuzzle *puzzle, const KlondikePosition *position,
                    KlondikePlay play);

// Returns a cost below KLONDIKE_COSTS, 0 being best. Costs compare only between positions in
// which equally many cards have left their dealt place.
int klondike_estimate(const KlondikeEstimator *estimator, const KlondikePosition *position,
                      int clicks);

#endif
