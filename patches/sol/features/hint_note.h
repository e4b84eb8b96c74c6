// A sentence that stays in the status bar, or at the foot of the table if there is none.
#ifndef PATCHES_SOL_FEATURES_HINT_NOTE_H
#define PATCHES_SOL_FEATURES_HINT_NOTE_H

#include "patches/common/payload.h"

// With its terminator. In the smallest window some 75 letters fit before the score.
enum { LONGEST_NOTE = 128 };

// Copies the text. An empty one takes the note away.
void note_show(const WCHAR *text);

#endif
