// Mods that were written for 1.1.0 include claim.h by this path.
#ifndef PATCHES_SOL_HELPERS_CLAIM_H
#define PATCHES_SOL_HELPERS_CLAIM_H

#include "patches/common/claim.h"

#endif
