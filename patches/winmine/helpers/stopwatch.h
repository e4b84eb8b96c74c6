// The exact time of the game in progress. A patch table says `needs stopwatch` to read it, or to
// have the clock stop behind its dialogs.
#ifndef PATCHES_WINMINE_HELPERS_STOPWATCH_H
#define PATCHES_WINMINE_HELPERS_STOPWATCH_H

#include "patches/common/payload.h"

// Since the first click, without pauses. A game that has ended has the time of its last move.
int stopwatch_milliseconds(void);

void stopwatch_set(int milliseconds);

// Whether the clock stands still in the middle of a game, for a pause or a dialog.
bool clock_is_held(void);

// Counts milliseconds from some moment in the past, and never stops.
double milliseconds_now(void);

#endif
