// Keeps the history of the round in play, for patches that `needs journal`.
#ifndef PATCHES_SOL_HELPERS_JOURNAL_H
#define PATCHES_SOL_HELPERS_JOURNAL_H

#include "patches/sol/helpers/round.h"
#include "patches/sol/rules/history.h"

// Without the undo patch, the game's own undo starts it afresh.
extern History *journal;

// Zeroed memory for a history, as the game starts. As a variable it would swell NT 3.1's file,
// whose sections are stored in full.
void *journal_allocate(size_t size);

// A hook: after each deal, move, undo and redo, once the journal has it.
void GAME_CALL cards_changed(void);

// After the caller has changed the journal: puts its current position on the table, and makes
// `result` the round's.
void journal_show(int result);

#endif
