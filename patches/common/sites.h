// The site that both games have, for WRAPPER_FOR.
#ifndef PATCHES_COMMON_SITES_H
#define PATCHES_COMMON_SITES_H

#include "patches/common/payload.h"

// The procedure of the main window.
LRESULT GAME_CALL window_proc(HWND window, UINT message, WPARAM wparam, LPARAM lparam);

#endif
