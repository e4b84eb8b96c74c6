// The dialog of the high scores.
#ifndef PATCHES_SOL_FEATURES_SCORE_DIALOG_H
#define PATCHES_SOL_FEATURES_SCORE_DIALOG_H

#include "patches/common/payload.h"
#include "patches/sol/rules/lists.h"

const WCHAR *list_title(int list);

// Opens on list `first`. Once the player has confirmed a reset, `reset` must empty both Scores.
void show_score_lists(const Scores *unaided, const Scores *helped, int first, void (*reset)(void));

#endif
