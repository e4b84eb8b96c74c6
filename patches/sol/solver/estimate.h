// Judges how promising a position is, to steer the search.
#ifndef KLONDIKE_ESTIMATE_H
#define KLONDIKE_ESTIMATE_H

#include "patches/sol/solver/position.h"

enum { KLONDIKE_HOPELESS = 1024 };

// Returns a cost from 0 up, lower being better, or KLONDIKE_HOPELESS if the position is certainly
// lost. Costs compare only between positions with equally many cards moved from their dealt place.
int klondike_estimate(const KlondikePuzzle *puzzle, const KlondikePosition *position);

#endif
