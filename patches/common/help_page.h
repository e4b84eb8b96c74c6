// The dialog that explains the game.
#ifndef PATCHES_COMMON_HELP_PAGE_H
#define PATCHES_COMMON_HELP_PAGE_H

#include "patches/common/payload.h"

// Shows the rules, and then every key, switch and other item that a patch or mod has added.
void show_help_page(HWND owner, const WCHAR *rules);

#endif
