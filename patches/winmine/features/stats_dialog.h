// The dialog that shows the records.
#ifndef PATCHES_WINMINE_FEATURES_STATS_DIALOG_H
#define PATCHES_WINMINE_FEATURES_STATS_DIALOG_H

#include "patches/common/payload.h"
#include "patches/winmine/rules/history.h"

// Opens at the table of the games that compete with `like`.
void show_statistics(const struct history_entry *like);

// Announces a game that has been stored, and asks for the name to put in it.
void announce_record(struct history_game *record);

#endif
