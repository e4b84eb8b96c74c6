// The two dialogs of high-scores: the lists, and the question of a winner's name.
#ifndef PATCHES_SOL_FEATURES_SCORE_DIALOGS_H
#define PATCHES_SOL_FEATURES_SCORE_DIALOGS_H

#include "patches/sol/helpers/records.h"

// Where a game has entered the lists, from 1; 0 where it has not.
typedef struct {
    int by_score, by_time;
} Places;

// Opens on list `first`. Once the player has confirmed a reset, `reset` must empty `scores`.
void show_score_lists(const Scores *scores, int first, void (*reset)(void));

// Offers `name`. Returns false, leaving it as it is, if the player cancels or types only blanks.
bool ask_winner_name(Name *name, int rule_set, Places places);

#endif
