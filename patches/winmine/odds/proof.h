// Finds a few numbers that by themselves show a cell to be safe.
#ifndef PATCHES_WINMINE_ODDS_PROOF_H
#define PATCHES_WINMINE_ODDS_PROOF_H

#include "patches/winmine/odds/puzzle.h"

// Seeks a proof of exactly `length` numbers, for as long as *work lasts. It is written to `proof`.
bool find_proof(const struct odds_view *puzzle, int cell, int length, int *proof, int *work);

// Whether the numbers of a proof leave no way for the cell to be safe.
bool proves_mine(const struct odds_view *puzzle, int cell, int length, int *proof, int *work);

#endif
