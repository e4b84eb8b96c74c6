// Plays a puzzle with few layouts to its end in every way.
#ifndef PATCHES_WINMINE_ODDS_ENDGAME_H
#define PATCHES_WINMINE_ODDS_ENDGAME_H

#include "patches/winmine/odds/puzzle.h"

// Returns the guess that wins the most layouts, if each guess is within `tolerance` of the least
// risk; or 0 if the puzzle is too large. None of its cells may be certain.
int solve_endgame(const struct odds_view *puzzle, double layout_count, double tolerance);

#endif
