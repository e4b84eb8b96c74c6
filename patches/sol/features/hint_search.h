// Puts questions to the solver, about cards that lie so under the rules of the round in play.
#ifndef PATCHES_SOL_FEATURES_HINT_SEARCH_H
#define PATCHES_SOL_FEATURES_HINT_SEARCH_H

#include "patches/sol/rules/snapshot.h"
#include "patches/sol/solver/adviser.h"

// This answers at once.
bool search_finds_no_move(const Snapshot *cards);

// Cancels any search, and starts one on another thread. `answer` is called on the game's thread,
// and never during a drag. It gets KLONDIKE_NO_ANSWER if memory is short.
void search_start(const Snapshot *cards, void (*answer)(KlondikeAdvice));

void search_cancel(void);

#endif
