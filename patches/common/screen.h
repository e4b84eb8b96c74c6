// The screen: how fine it is, and where on it a window may be. A patch table that uses this says
// `needs screen`.
#ifndef PATCHES_COMMON_SCREEN_H
#define PATCHES_COMMON_SCREEN_H

#include "patches/common/payload.h"

enum { USUAL_DPI = 96 }; // a scale of 100%

// Tells Windows not to stretch the game, which would blur it. Call it before the game makes a
// window or measures the screen. Before Vista nothing is stretched, and this does nothing.
void screen_declare_dpi_aware(void);

// Of the main monitor. Where Windows stretches the game, this is USUAL_DPI whatever the screen.
int screen_dpi(void);

// The monitor that holds most of `window`, or is nearest to it, without the taskbar.
RECT screen_work_area(RECT window);

// `window`, moved as little as will put it inside that work area, and cut down if it is larger.
RECT screen_bring_into_view(RECT window);

#endif
