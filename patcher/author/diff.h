// Turns an edited copy of a game, or a debugger's list of edits, into a patch.
#ifndef PATCHER_AUTHOR_DIFF_H
#define PATCHER_AUTHOR_DIFF_H

#include "patcher/author/draft.h"
#include "patcher/identify/identify.h"

bool draft_from_edits(Draft *draft, const Identity *original, Source changed);

#endif
