// What passes between `commands` and the helper `menu`, which each game has.
#ifndef PATCHES_COMMON_MENU_H
#define PATCHES_COMMON_MENU_H

#include "patches/common/payload.h"

// For the game to call once, as soon as it has its menu bar.
void commands_start(HMENU bar);

// The game supplies these.

// The registry key under which its patches remember things.
extern const WCHAR settings_key[];
bool game_takes_commands(void);
void show_command_hint(const WCHAR *hint);

#endif
