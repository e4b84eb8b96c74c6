// The part of a draft that is code and data.
#ifndef PATCHER_AUTHOR_DIFF_BYTES_H
#define PATCHER_AUTHOR_DIFF_BYTES_H

#include "patcher/author/draft.h"

// Whether the changed file can be an edited copy, and not another compilation.
bool is_mostly_the_same(const Draft *draft);
bool diff_bytes(Draft *draft);

#endif
