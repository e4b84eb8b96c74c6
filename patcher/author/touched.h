// Says which of a build's names some bytes of it have to do with.
#ifndef PATCHER_AUTHOR_TOUCHED_H
#define PATCHER_AUTHOR_TOUCHED_H

#include "patcher/identify/identify.h"

// `bytes` are taken to be at `rva`. The result names the globals and sites that they lie in, and
// each symbol, import or site's function whose address they hold.
Strings touched_names(Context *context, const Identity *original, uint32_t rva, Bytes bytes);

#endif
