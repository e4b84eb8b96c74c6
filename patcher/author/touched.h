// Says which of a build's names some bytes of it have to do with.
#ifndef PATCHER_AUTHOR_TOUCHED_H
#define PATCHER_AUTHOR_TOUCHED_H

#include "patcher/identify/identify.h"

// The globals and sites that the bytes lie in, and the symbols, imports and functions of sites
// whose addresses they hold. `bytes` are at `rva`, or would be.
Strings touched_names(Context *context, const Identity *original, uint32_t rva, Bytes bytes);

#endif
