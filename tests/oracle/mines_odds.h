// The chance of a mine in each cell, to check the hint's odds on large boards.
//
// It shares neither code nor method with them. It lists the layouts of each group of linked cells
// one by one, and joins the groups by their totals of mines.
#ifndef TESTS_ORACLE_MINES_ODDS_H
#define TESTS_ORACLE_MINES_ODDS_H

#include "patches/winmine/odds/odds.h"

// The view may hold only numbers and covered cells. Returns false if a group has too many layouts.
bool mines_odds(const struct odds_view *view, double chance[ODDS_CELLS]);

#endif
