// Keeps running copies from taking the same deal or saved game, for patches that `needs claim`.
#ifndef PATCHES_SOL_HELPERS_CLAIM_H
#define PATCHES_SOL_HELPERS_CLAIM_H

#include "patches/common/claim.h"

#endif
