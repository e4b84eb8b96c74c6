// The records: the history's, and the times in whole seconds that are kept apart from it.
#ifndef PATCHES_WINMINE_FEATURES_RECORDS_H
#define PATCHES_WINMINE_FEATURES_RECORDS_H

#include "patches/winmine/features/history_store.h"

// Adds up the games that compete with `like`. The table lasts until the next call.
void add_up_records(struct history_table *table, const struct history *history,
                    const struct history_entry *like);

// Puts a classic win in the game's own Best Times too, if it belongs there, so that a copy of the
// game without these patches shows it.
void enter_in_own_best_times(const struct history_entry *win);

// Erases the history and every best time.
void erase_records(void);

// Hooks, through which `replay` keeps the replays of the top tens.

// The game that has just ended has entered one, and pushed out `dropped` unless that is NULL.
void GAME_CALL top_ten_changed(const struct history_game *entered,
                               const struct history_game *dropped);
bool GAME_CALL has_replay(const struct history_game *game);
void GAME_CALL watch_replay(HWND owner, const struct history_game *game);
void GAME_CALL records_erased(void);

#endif
