// The Help menu of both games: the rules, the commands of the patches that are in, and About.
// A game's `help` patch says `needs help-menu`, and supplies these.
#ifndef PATCHES_COMMON_HELP_H
#define PATCHES_COMMON_HELP_H

#include "patches/common/payload.h"

const WCHAR *game_rules(void);
const WCHAR *game_title(void);

// Called around each of the dialogs.
void game_waits(bool waits);

#endif
