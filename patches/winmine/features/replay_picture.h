// Draws a replay: the field with the game's own tiles, and below it a bar for the time.
#ifndef PATCHES_WINMINE_FEATURES_REPLAY_PICTURE_H
#define PATCHES_WINMINE_FEATURES_REPLAY_PICTURE_H

#include "patches/common/payload.h"
#include "patches/winmine/moves/playback.h"

// In the game's own pixels.
SIZE replay_picture_size(const struct playback *playback);

// Fills `dc` up to `size`, which is a whole multiple of the picture's.
void draw_replay(HDC dc, SIZE size, const struct playback *playback);

#endif
