// Recognises positions in which some card can never be uncovered.
#ifndef KLONDIKE_DEADLOCK_H
#define KLONDIKE_DEADLOCK_H

#include "patches/sol/solver/position.h"

// True only if the position is lost. Many lost positions go unrecognised.
bool klondike_is_deadlocked(const KlondikePuzzle *puzzle, const KlondikePosition *position);

#endif
