// The values that more than one stored record holds.
#ifndef PATCHES_SOL_RULES_RANGES_H
#define PATCHES_SOL_RULES_RANGES_H

enum { MOST_MONEY = 1000000000, LAST_DEAL = 32767 };

enum { MARK_CHOSEN_DEAL = 1, MARK_EXTRA_UNDO = 2, MARK_HINT = 4, ALL_MARKS = 7 };

#endif
