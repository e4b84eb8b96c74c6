// Adds to a draft the edits that were made to code and data.
#ifndef PATCHER_AUTHOR_DIFF_BYTES_H
#define PATCHER_AUTHOR_DIFF_BYTES_H

#include "patcher/author/draft.h"
#include "patcher/identify/identify.h"

// Whether the changed file can be an edited copy, and not another compilation.
bool is_mostly_the_same(const PeImage *original, const PeImage *changed);
bool diff_bytes(Draft *draft, const Identity *original, const PeImage *changed);

#endif
