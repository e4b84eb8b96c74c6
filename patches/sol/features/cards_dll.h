// deck: what the game once imported from cards.dll.
#ifndef PATCHES_SOL_FEATURES_CARDS_DLL_H
#define PATCHES_SOL_FEATURES_CARDS_DLL_H

#include <stdbool.h>

// Whether the game has asked for cards.dll in vain. NT 3.1 and the sample never ask.
bool cards_dll_is_missing(void);

#endif
