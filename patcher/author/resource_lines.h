// Writes the `string` and `resource` lines that put a program's resources back, and gives each
// resource the file that an editor opens.
#ifndef PATCHER_AUTHOR_RESOURCE_LINES_H
#define PATCHER_AUTHOR_RESOURCE_LINES_H

#include "patcher/author/draft.h"
#include "pe/resources.h"

// Whether `string` lines can stand for this resource.
bool is_string_block(const PeResource *resource);
// The line for the string at this position in the block.
const char *string_line(Context *context, const PeResource *block, uint32_t position);

bool is_sound(const PeResource *resource);
// Adds the resource's file to the draft, with a name like bitmap-410.bmp, and returns its line.
// A resource that no line can put back is left out, and gives NULL. An icon's images are in `all`.
const char *resource_line(Draft *draft, PeResources all, const PeResource *resource);

#endif
