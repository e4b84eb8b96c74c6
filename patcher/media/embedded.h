// Finds the archive of a self-extractor, whether it is appended to the program or is a resource.
#ifndef PATCHER_MEDIA_EMBEDDED_H
#define PATCHER_MEDIA_EMBEDDED_H

#include "patcher/media/formats.h"

// `start` is the whole of `program`, or as much of its start as is to be looked through. Returns
// the format of the first zip or cabinet, and sets `archive`. NULL if there is none.
const Format *find_embedded_archive(Context *context, Extent program, Bytes start, Extent *archive);

#endif
