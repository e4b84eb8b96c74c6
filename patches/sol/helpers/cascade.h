// The cards that bounce off the table after a win.
#ifndef PATCHES_SOL_HELPERS_CASCADE_H
#define PATCHES_SOL_HELPERS_CASCADE_H

#include "patches/sol/helpers/painter.h"

// Returns when the last card has left, at a key or a click, or when the window has been closed.
// Cards move as they would in a window of the size `stage`, which is stretched to the real one. So
// it is `stage` that decides how long the cascade takes.
void run_cascade(DrawCard *draw, SIZE stage);

#endif
