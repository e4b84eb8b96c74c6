// Spells out the solver's moves as the clicks and drags that a player makes.
#ifndef KLONDIKE_STEPS_H
#define KLONDIKE_STEPS_H

#include "patches/sol/solver/position.h"

// Appends the steps of `move` to `line` and plays them on `layout`, which must be the game in
// which the solver found the move. Returns false if there is no place for the card in the layout
// or for the steps in the line.
bool klondike_append_steps(const KlondikePuzzle *puzzle, KlondikeMove move, KlondikeLayout *layout,
                           KlondikeLine *line);

#endif
