// The part of the Statistics dialog that shows one board's counts, averages and top ten.
#ifndef PATCHES_WINMINE_FEATURES_STATS_TABLE_H
#define PATCHES_WINMINE_FEATURES_STATS_TABLE_H

#include "patches/common/payload.h"
#include "patches/winmine/rules/history.h"

// The id of the button in the first row of the top ten. Those of the others follow it.
enum { FIRST_WATCH_BUTTON = 200 };

// Adds its controls below the others, with room for this many of the top ten.
void stats_table_add(int rows);

void stats_table_fill(HWND dialog, const struct history_table *table);

#endif
