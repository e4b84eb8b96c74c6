// The sites of Solitaire, for WRAPPER_FOR.
#ifndef PATCHES_SOL_SITES_H
#define PATCHES_SOL_SITES_H

#include "patches/common/sites.h"
#include "patches/sol/sol.h"

// The procedure of the Game object.
INT_PTR GAME_CALL game_proc(Game *self, int message, INT_PTR a, INT_PTR b);

// After the cascade.
BOOL GAME_CALL ask_deal_again(Game *self);

#endif
