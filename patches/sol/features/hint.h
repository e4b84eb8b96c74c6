// What Back to Winnable needs of hint.
#ifndef PATCHES_SOL_FEATURES_HINT_H
#define PATCHES_SOL_FEATURES_HINT_H

#include "patches/sol/solver/adviser.h"

// Withdraws the last answer, marks the round, and says that a search is under way.
void hint_begin(void);

// Publishes and shows advice on the cards as they lie.
void hint_give(KlondikeAdvice advice);

#endif
