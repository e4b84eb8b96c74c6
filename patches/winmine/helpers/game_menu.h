// Where Minesweeper's commands stand in the menu.
#ifndef PATCHES_WINMINE_HELPERS_GAME_MENU_H
#define PATCHES_WINMINE_HELPERS_GAME_MENU_H

#include "patches/common/commands.h"
#include "patches/winmine/internals.h"

// The groups of Extras that come before the switches.
enum { GROUP_BOARDS = GROUP_PLAY + 1, GROUP_REPLAYS, GROUP_CHEATS };

// Adds an item to the first group of the Game menu, which begins with New.
static inline void add_everyday_command(Command command) {
    command.after = MENU_NEW;
    command.group = GROUP_PLAY;
    command_add(&command);
}

#endif
