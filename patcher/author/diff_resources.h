// Adds to a draft the edits that were made to strings and other resources.
#ifndef PATCHER_AUTHOR_DIFF_RESOURCES_H
#define PATCHER_AUTHOR_DIFF_RESOURCES_H

#include "patcher/author/draft.h"
#include "pe/image.h"

bool diff_resources(Draft *draft, const PeImage *original, const PeImage *changed);

#endif
