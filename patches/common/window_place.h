// Remembers where the player has put the main window. A patch table that uses this says
// `needs window-place`.
#ifndef PATCHES_COMMON_WINDOW_PLACE_H
#define PATCHES_COMMON_WINDOW_PLACE_H

#include "patches/common/payload.h"

// The names of the settings. A window that the player cannot size has only the first two.
typedef struct {
    const WCHAR *key;
    const WCHAR *left, *top, *width, *height, *maximised;
} PlaceSettings;

typedef struct {
    RECT frame; // as it is when the window is neither maximised nor minimised
    bool is_maximised;
} WindowPlace;

// Follows the window once window_place_follow has been called.
extern WindowPlace window_place;

// Sets window_place to where the window was left. If that is not stored, it takes `first` and
// returns false. `settings` must last.
bool window_place_load(const PlaceSettings *settings, RECT first);

// Call this once the window is at window_place. Every later change is stored at once.
void window_place_follow(void);

#endif
