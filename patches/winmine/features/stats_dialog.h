// The records and tallies, and the dialog that shows them.
#ifndef PATCHES_WINMINE_FEATURES_STATS_DIALOG_H
#define PATCHES_WINMINE_FEATURES_STATS_DIALOG_H

#include "patches/common/payload.h"
#include "patches/winmine/rules/history.h"

// Reads the whole history.
const struct history_summary *read_summary(void);

// The name in the game's own Best Times, which is left as it is if the game has none.
void take_games_name(WCHAR name[NAME_CAPACITY], int which_level);

// With a `record`, which must be the last game stored, it announces that and asks for a name.
void show_statistics(struct history_entry *record);

#endif
