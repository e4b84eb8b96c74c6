// Turns an edited copy of a game, or a debugger's list of edits, into a patch.
#ifndef PATCHER_AUTHOR_DIFF_H
#define PATCHER_AUTHOR_DIFF_H

#include "patcher/author/draft.h"

// `draft` has its context, name and original set. The table is the last of its files.
bool make_draft(Draft *draft, Source changed);

#endif
