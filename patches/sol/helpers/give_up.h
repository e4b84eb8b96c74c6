// Asks before a game is thrown away, for patches that `needs give-up`.
#ifndef PATCHES_SOL_HELPERS_GIVE_UP_H
#define PATCHES_SOL_HELPERS_GIVE_UP_H

#include "patches/common/payload.h"

// A hook: the length of the winning streak that giving up the round would end.
int GAME_CALL streak_at_stake(void);

#endif
