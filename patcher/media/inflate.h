// Unpacks deflate, as RFC 1951 defines it. Zip archives and MSZIP cabinets use it.
#ifndef PATCHER_MEDIA_INFLATE_H
#define PATCHER_MEDIA_INFLATE_H

#include "patcher/media/extent.h"

typedef struct Inflater Inflater;

// NULL after an error.
Inflater *inflater_make(Context *context);
// Starts a stream. With `keeps_history`, its matches may reach back into the stream before it.
void inflater_start(Inflater *inflater, Extent packed, bool keeps_history);
// The next 32 KB or a little more, or else the rest. Empty at the end, or after an error.
Bytes inflater_next(Inflater *inflater);

#endif
