// Counts the layouts of a puzzle exactly.
#ifndef PATCHES_WINMINE_ODDS_COUNT_H
#define PATCHES_WINMINE_ODDS_COUNT_H

#include "patches/winmine/odds/puzzle.h"

// Sets the number of layouts and, unless that is 0, the chance of each covered cell. Returns false
// if that would take more memory than there is. Takes the steps that it made from *work.
bool count_layouts(const struct odds_view *puzzle, struct odds *odds, int *work);

#endif
