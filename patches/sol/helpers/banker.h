// Keeps the stored bankroll in step with a round that is played for it. `resume` needs this as well
// as `bankroll`, since any copy may take up such a round.
#ifndef PATCHES_SOL_HELPERS_BANKER_H
#define PATCHES_SOL_HELPERS_BANKER_H

#include "patches/sol/rules/money.h"

// Its bankroll is to be opened with store_open before each use.
extern Purse this_purse;

#endif
