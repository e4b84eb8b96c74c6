// Chooses the cell to open when none is safe.
#ifndef PATCHES_WINMINE_ODDS_GUESS_H
#define PATCHES_WINMINE_ODDS_GUESS_H

#include "patches/winmine/odds/puzzle.h"

// Returns a cell within five points of the least risk, or 0 if only mines are left.
int choose_guess(const struct odds_view *view, const struct odds *odds);

#endif
