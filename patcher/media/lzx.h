// Unpacks LZX as cabinets have it: in frames of 32 KB, each of which is one block of the cabinet.
#ifndef PATCHER_MEDIA_LZX_H
#define PATCHER_MEDIA_LZX_H

#include "patcher/media/extent.h"

enum { LZX_FRAME = 32 << 10, LZX_MOST_PACKED = 0xffff };

typedef struct Lzx Lzx;

// The window is 2 to the power of `window_bits`. NULL after an error.
Lzx *lzx_make(Context *context, unsigned window_bits);
void lzx_restart(Lzx *lzx);
// Only the last frame may be short. The result lasts until the next, and is empty after an error.
Bytes lzx_frame(Lzx *lzx, Bytes packed, size_t size);

#endif
