// The game erases the table and then draws on it, piece by piece. For patches that
// `needs smooth-paint`, painter.h paints it instead, and mends the piles after every move.
#ifndef PATCHES_SOL_HELPERS_SMOOTH_PAINT_H
#define PATCHES_SOL_HELPERS_SMOOTH_PAINT_H

#include "patches/sol/helpers/painter.h"

// Draws a card as the game would, with all patches.
DrawCard draw_patched_card;

// While this is set, the cards that the game itself draws do not appear.
extern bool game_drawing_is_held;

#endif
