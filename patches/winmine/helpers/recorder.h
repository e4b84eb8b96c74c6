// Records the game in progress, and counts its clicks. A patch table that uses this says
// `needs recorder`.
#ifndef PATCHES_WINMINE_HELPERS_RECORDER_H
#define PATCHES_WINMINE_HELPERS_RECORDER_H

#include "patches/winmine/moves/undo_log.h"

// Its moves are always up to date. For the rest, call complete_recording.
extern struct recording this_recording;

extern struct undo_log this_undo_log;

// Fills in the mines, the way of dealing, the help and the time as they now stand.
void complete_recording(void);

#endif
