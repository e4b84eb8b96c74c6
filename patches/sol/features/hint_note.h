// A sentence that stays in the status bar, or at the foot of the table if there is none.
#ifndef PATCHES_SOL_FEATURES_HINT_NOTE_H
#define PATCHES_SOL_FEATURES_HINT_NOTE_H

#include "patches/common/payload.h"

enum { LONGEST_NOTE = 64 }; // with its terminator; more would reach the score

// Copies the text. An empty one takes the note away.
void note_show(const WCHAR *text);

#endif
