// The hook of `replay`.
#ifndef PATCHES_WINMINE_FEATURES_REPLAY_H
#define PATCHES_WINMINE_FEATURES_REPLAY_H

#include "patches/common/payload.h"
#include "patches/winmine/moves/playback.h"

// Asks for a line of figures about a replay that has reached its end. With NULL, it tells that no
// replay is at its end any more.
void GAME_CALL measure_replay(const struct playback *ended, WCHAR *text, int room);

#endif
