// Keeps the window where the player put it, and on the screen. A patch that changes the window's
// size says `needs placement`.
#ifndef PATCHES_WINMINE_HELPERS_PLACEMENT_H
#define PATCHES_WINMINE_HELPERS_PLACEMENT_H

#include "patches/common/payload.h"

// How many pixels of the window stand for one of the game's. Only `zoom` changes it.
extern int zoom_factor;

// A hook: the pixels that patches add below the game's own picture, if that had this factor.
int GAME_CALL room_below(int factor);

// Has the game size its window again, and paint it all.
void refit_window(void);

#endif
