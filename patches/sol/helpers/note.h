// A sentence that stays in the status bar, or at the foot of the table if there is none. It is for
// patches that `needs note`.
#ifndef PATCHES_SOL_HELPERS_NOTE_H
#define PATCHES_SOL_HELPERS_NOTE_H

#include "patches/common/payload.h"

// With its terminator. In the smallest window some 75 letters fit before the score.
enum { LONGEST_NOTE = 128 };

// Copies the text. An empty one takes the note away.
void note_show(const WCHAR *text);

// Takes the note away, unless another has replaced it.
void note_withdraw(const WCHAR *text);

#endif
