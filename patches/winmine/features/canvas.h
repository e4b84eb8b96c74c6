// An off-screen picture at the game's own size. The game draws there, and it is shown enlarged.
#ifndef PATCHES_WINMINE_FEATURES_CANVAS_H
#define PATCHES_WINMINE_FEATURES_CANVAS_H

#include "patches/common/payload.h"

// Gives the canvas this size and the window's background and direction of writing. Returns false
// if Windows has no memory for it.
bool canvas_prepare(HWND window, SIZE size);

// Returns the device context to draw on, in its initial state, until canvas_show.
HDC canvas_begin(void);

// Ends the drawing, and copies `part` of it to the window's `dc`, each pixel `factor` times as wide
// and high. What lies outside the canvas is left out.
void canvas_show(HDC dc, RECT part, int factor);

#endif
