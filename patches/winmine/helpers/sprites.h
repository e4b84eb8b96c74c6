// The game's own pictures of tiles, whatever the edition: the Italian one has flowers for mines. A
// patch table that uses this says `needs sprites`.
#ifndef PATCHES_WINMINE_HELPERS_SPRITES_H
#define PATCHES_WINMINE_HELPERS_SPRITES_H

#include "patches/common/payload.h"

// Copies the pictures as they now are. It may not be called while the game is drawing.
void learn_sprites(void);

void draw_sprite(HDC dc, POINT tile, int sprite);

// The colour in the middle of a covered tile.
COLORREF covered_colour(void);

// A colour that suits the classic grey tiles, made lighter if a skin has dark ones.
COLORREF visible_on_tiles(COLORREF colour);

#endif
