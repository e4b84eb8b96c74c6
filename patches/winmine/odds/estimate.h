// Estimates the chances of a puzzle that has too many layouts to count.
#ifndef PATCHES_WINMINE_ODDS_ESTIMATE_H
#define PATCHES_WINMINE_ODDS_ESTIMATE_H

#include "patches/winmine/odds/puzzle.h"

// Gives each covered cell a chance that is neither 0 nor 1.
void estimate_chances(const struct odds_view *puzzle, struct odds *odds);

#endif
