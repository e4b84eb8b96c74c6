// Where Minesweeper's commands stand in the menu. It comes with `needs commands`.
#ifndef PATCHES_WINMINE_HELPERS_GAME_MENU_H
#define PATCHES_WINMINE_HELPERS_GAME_MENU_H

#include "patches/common/commands.h"

// The groups of Extras that come before the switches.
enum { GROUP_BOARDS = GROUP_PLAY + 1, GROUP_REPLAYS, GROUP_CHEATS };

// Adds an item below the one whose id is *last, outside Extras, and makes it the last.
void add_command_below(int *last, Command command);

// Adds an item to the first group of the Game menu, which begins with New.
void add_everyday_command(Command command);

#endif
