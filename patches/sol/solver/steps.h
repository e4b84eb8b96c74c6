// Spells out the solver's moves as the clicks and drags that a player makes.
#ifndef KLONDIKE_STEPS_H
#define KLONDIKE_STEPS_H

#include "patches/sol/solver/position.h"

// Sets `line` to the steps of the moves, after turning any uncovered card, and has the checker play
// them on `game`. Only a move's card and destination count, so the moves need not have been found
// in this game. Returns false, part of the way through, if one cannot be made.
bool klondike_spell(KlondikeGame *game, const KlondikeMove *moves, int count, KlondikeLine *line);

// Likewise for just the first move, which is made as it would be with the others to follow.
bool klondike_spell_first(KlondikeGame *game, const KlondikeMove *moves, int count,
                          KlondikeLine *line);

// Whether the move takes one drag as the cards lie, with no drawing or shifting first.
bool klondike_is_at_hand(const KlondikeGame *game, KlondikeMove move);

#endif
