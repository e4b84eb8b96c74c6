// Recognises a game in which no useful move is left.
#ifndef KLONDIKE_STUCK_H
#define KLONDIKE_STUCK_H

#include "patches/sol/solver/game.h"

// True only if no series of legal moves turns a card, plays one from the stock or the waste, or
// leaves more on the foundations than there are now. Unlike the search, this skips no move, so it
// proves the game lost. It looks at no face-down card of the tableau.
bool klondike_is_stuck(const KlondikeGame *game);

#endif
