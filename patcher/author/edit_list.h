// Reads the .1337 file that x64dbg exports.
#ifndef PATCHER_AUTHOR_EDIT_LIST_H
#define PATCHER_AUTHOR_EDIT_LIST_H

#include "patcher/author/draft.h"
#include "patcher/tables/lexer.h"
#include "pe/image.h"

// A copy of the draft's original with the list's edits. Empty after an error.
Bytes carry_out_edit_list(Draft *draft, const PeImage *image, Source list);

#endif
