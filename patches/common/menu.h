// What passes between `commands` and other helpers, above all `menu`, which each game has.
#ifndef PATCHES_COMMON_MENU_H
#define PATCHES_COMMON_MENU_H

#include "patches/common/payload.h"

// For the game to call once, as soon as it has its menu bar.
void commands_start(HMENU bar);

HMENU commands_bar(void);

struct Command;

// The group that stands last.
enum { GROUP_COUNT = 100 };

// The commands in the order in which they were added, and NULL after the last.
const struct Command *command_at(int index);

// These return NULL if there is none.
const struct Command *command_with_id(int id);
const struct Command *command_with_key(int key);

int command_id(const struct Command *command);

// A hook, for a patch that has copied or formatted a word. The menu is renamed after it.
void GAME_CALL language_changed(void);

// The game supplies these.

// The registry key under which its patches remember things.
extern const WCHAR settings_key[];
bool game_takes_commands(void);
void show_command_hint(const WCHAR *hint);

#endif
