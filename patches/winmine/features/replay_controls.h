// What the controls of the replay's window do.
#ifndef PATCHES_WINMINE_FEATURES_REPLAY_CONTROLS_H
#define PATCHES_WINMINE_FEATURES_REPLAY_CONTROLS_H

#include "patches/common/payload.h"
#include "patches/winmine/moves/playback.h"

// The ids of the controls. The lines of text follow each other from FIRST_LINE.
enum { PICTURE = 100, TO_START, BACK, PLAY, FORWARD, TO_END, SPEED_LIST, NEXT_MISTAKE, SAVE };
enum { FIRST_LINE = 120 };

// Judges the moves, and goes to the start. The recording must last until the window closes.
const struct playback *replay_load(const struct recording *recording);

// Begins to play, once the dialog has all its controls.
void replay_start(HWND window);

// The dialog passes its WM_TIMER and its WM_COMMAND to these.
void replay_tick(void);
void replay_obey_control(int control, int notice);

LRESULT CALLBACK replay_picture_proc(HWND window, UINT message, WPARAM w, LPARAM l);

#endif
