// The hook of `copy-board`.
#ifndef PATCHES_WINMINE_FEATURES_COPY_BOARD_H
#define PATCHES_WINMINE_FEATURES_COPY_BOARD_H

#include "patches/common/payload.h"

// Whether the text may show the mines. Unwrapped, only once the game is over.
bool GAME_CALL may_see_mines(void);

#endif
