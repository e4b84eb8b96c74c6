// Recognises a game in which no useful move is left.
#ifndef KLONDIKE_STUCK_H
#define KLONDIKE_STUCK_H

#include "patches/sol/solver/game.h"

// True only if no series of legal moves turns a card, plays one from the stock or the waste, or
// leaves more on the foundations than there are now. That proves the game lost, and unlike the
// search it looks at no face-down card of the tableau.
bool klondike_is_stuck(const KlondikeGame *game);

#endif
