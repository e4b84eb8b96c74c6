// Scales a card's picture to any size.
#ifndef PATCHES_SOL_RULES_RESIZE_H
#define PATCHES_SOL_RULES_RESIZE_H

#include "patches/sol/deck/picture.h"

// Each new pixel is the mean of the area that it covers. So a whole multiple has the very pixels of
// the original, and any other size is blended only where two of them meet. A pixel is CUT_AWAY if
// most of its area is. `from` may have up to 16 million pixels.
void resize_picture(Picture from, Picture to);

// First cuts three pixels from each corner of `classic`, as cards.dll does.
void resize_classic_card(Picture classic, Picture to, Colour felt);

#endif
