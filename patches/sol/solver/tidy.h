// Rewrites a line so that no step takes up a card that the step before it put down.
#ifndef KLONDIKE_TIDY_H
#define KLONDIKE_TIDY_H

#include "patches/sol/solver/game.h"

// A legal line stays legal, ends in the same position and gets no longer. One case must remain: a
// column is cleared onto a king's run, which then moves into that column.
void klondike_tidy(KlondikeLine *line);

#endif
