// Replays as RAWVF files. Each function tells the player of any failure.
#ifndef PATCHES_WINMINE_FEATURES_REPLAY_FILES_H
#define PATCHES_WINMINE_FEATURES_REPLAY_FILES_H

#include "patches/common/payload.h"
#include "patches/winmine/moves/recording.h"

// Asks for the file, unless `path` names it. Returns whether the recording can be watched.
bool open_replay_file(const WCHAR *path, struct recording *recording);

void save_replay_file(HWND owner, const struct recording *recording);

// The file named after the program on its command line, or NULL.
const WCHAR *file_on_command_line(void);

#endif
