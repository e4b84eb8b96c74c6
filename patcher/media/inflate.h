// Unpacks deflate, as RFC 1951 defines it. Zip archives and MSZIP cabinets use it.
//
// Deflate64 differs in three ways: its history is twice as long, two more distance codes reach into
// that, and its last length code is followed by 16 bits of length.
#ifndef PATCHER_MEDIA_INFLATE_H
#define PATCHER_MEDIA_INFLATE_H

#include "patcher/media/extent.h"

typedef struct Inflater Inflater;

typedef enum { DEFLATE, DEFLATE_64 } DeflateVariant;

// NULL after an error.
Inflater *inflater_make(Context *context, DeflateVariant variant);
// Starts a stream. With `keeps_history`, its matches may reach back into the stream before it.
void inflater_start(Inflater *inflater, Extent packed, bool keeps_history);
// The next 32 KB and the rest of a match, or all that is left. Empty at the end, or after an error.
Bytes inflater_next(Inflater *inflater);

#endif
