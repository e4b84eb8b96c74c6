// Numbers that a mod keeps from one run of the game to the next, in both games. The patch says
// `needs remember`.
//
//     remember_number(L"Lives.Wins", recall_number(L"Lives.Wins", 0) + 1);
//
// All mods of a game share these names, so begin each with the name of your mod.
#ifndef PATCHES_COMMON_REMEMBER_H
#define PATCHES_COMMON_REMEMBER_H

#include "patches/common/payload.h"

// Stores the number at once, under HKEY_CURRENT_USER\Software\patcher\GAME\Mods. If the registry
// refuses, the player is told and the game goes on.
void remember_number(const WCHAR *name, int value);

// Returns the number that was last stored under this name, or `fallback` if there is none.
int recall_number(const WCHAR *name, int fallback);

#endif
