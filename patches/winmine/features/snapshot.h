// Copies the whole of the game in progress to a saved game, and back.
#ifndef PATCHES_WINMINE_FEATURES_SNAPSHOT_H
#define PATCHES_WINMINE_FEATURES_SNAPSHOT_H

#include "patches/winmine/moves/saved_game.h"

void take_snapshot(struct saved_game *saved);

// Starts a new game, and brings it to the saved one, paused.
void restore_snapshot(const struct saved_game *saved);

#endif
