// The part of a draft that is strings and resources.
#ifndef PATCHER_AUTHOR_DIFF_RESOURCES_H
#define PATCHER_AUTHOR_DIFF_RESOURCES_H

#include "patcher/author/draft.h"

bool diff_resources(Draft *draft);

#endif
