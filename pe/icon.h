// An .ico file is one resource that lists its images, and one resource for each image.
#ifndef PE_ICON_H
#define PE_ICON_H

#include "pe/resources.h"

// Adds the file's images to `images`, with ids after *last_id, and gives the resource that lists
// them. False if it is no whole .ico file.
bool pe_icon_from_file(Context *context, Bytes file, uint32_t *last_id, PeResources *images,
                       Bytes *icon);
// Empty if one of its images is not among `resources`.
Bytes pe_icon_to_file(Context *context, Bytes icon, PeResources resources);

#endif
