// The best times, in the game's whole seconds, of each way of dealing.
#ifndef PATCHES_WINMINE_HELPERS_BEST_TIMES_H
#define PATCHES_WINMINE_HELPERS_BEST_TIMES_H

#include "patches/winmine/helpers/names.h"

// Returns NO_TIME if there is none. For CONTEST_CLASSIC it is the game's own.
int best_seconds(enum contest table, int which_level);

// All but the game's own.
void forget_best_times(void);

// A hook. A patch that shows these times in a dialog of its own says no.
bool GAME_CALL wants_times_dialog(void);

#endif
