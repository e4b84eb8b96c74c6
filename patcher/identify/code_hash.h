// The hash that all editions of a build share. docs/formats.md defines it.
#ifndef PATCHER_IDENTIFY_CODE_HASH_H
#define PATCHER_IDENTIFY_CODE_HASH_H

#include "pe/base/context.h"
#include "pe/base/sha256.h"
#include "pe/image.h"

bool code_hash(Context *context, const PeImage *image, Digest *digest);

// Whether this is the section that editions differ in, and that the hash leaves out.
bool holds_only_resources(const PeImage *image, const PeSection *section);

#endif
