// The window in which a replay is watched. It has a board of its own, and never touches the game's.
#ifndef PATCHES_WINMINE_FEATURES_REPLAY_WINDOW_H
#define PATCHES_WINMINE_FEATURES_REPLAY_WINDOW_H

#include "patches/common/payload.h"
#include "patches/winmine/moves/recording.h"

// Returns when the player has closed it.
void show_replay(HWND owner, const struct recording *recording);

#endif
