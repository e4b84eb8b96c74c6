// Where on the screen a window may be.
#ifndef PATCHES_WINMINE_FEATURES_WORK_AREA_H
#define PATCHES_WINMINE_FEATURES_WORK_AREA_H

#include "patches/common/payload.h"

// The monitor that holds most of `window`, or is nearest to it, without the taskbar.
RECT work_area_around(const RECT *window);

#endif
