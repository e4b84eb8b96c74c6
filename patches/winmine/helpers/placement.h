// Keeps the window where the player put it, and on the screen. A patch that changes the window's
// size says `needs placement`.
#ifndef PATCHES_WINMINE_HELPERS_PLACEMENT_H
#define PATCHES_WINMINE_HELPERS_PLACEMENT_H

// Has the game size its window again, and paint it all.
void refit_window(void);

#endif
