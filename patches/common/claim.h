// Keeps running copies from taking the same stored thing, for patches that `needs claim`.
#ifndef PATCHES_COMMON_CLAIM_H
#define PATCHES_COMMON_CLAIM_H

#include "patches/common/payload.h"

// Returns null if another copy has that slot. The claim lasts until the handle is closed or the
// process ends, however it ends.
HANDLE claim(const WCHAR *kind, int slot);

#endif
