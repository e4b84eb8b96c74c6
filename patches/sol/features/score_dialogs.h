// The two dialogs of high-scores: the lists, and the question of a winner's name.
#ifndef PATCHES_SOL_FEATURES_SCORE_DIALOGS_H
#define PATCHES_SOL_FEATURES_SCORE_DIALOGS_H

#include "patches/sol/rules/lists.h"

// Opens on list `first`. Once the player has confirmed a reset, `reset` must empty `scores`.
void show_score_lists(const Scores *scores, int first, void (*reset)(void));

// Offers `name`. Returns false, leaving it as it is, if the player cancels or types only blanks.
bool ask_winner_name(Name *name, int rule_set, Places places);

#endif
