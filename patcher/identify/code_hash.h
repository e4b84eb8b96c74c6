// The hash that all editions of a build share. docs/formats.md defines it.
#ifndef PATCHER_IDENTIFY_CODE_HASH_H
#define PATCHER_IDENTIFY_CODE_HASH_H

#include "pe/base/context.h"
#include "pe/base/sha256.h"
#include "pe/image.h"

bool code_hash(Context *context, const PeImage *image, Digest *digest);

// Views into the file, in order, of what editions differ in outside the resources. The hash leaves
// them out.
typedef LIST(Bytes) Masks;
bool find_masks(Context *context, const PeImage *image, Masks *masks);

// Whether this is the section that editions differ in, and that the hash leaves out.
bool holds_only_resources(const PeImage *image, const PeSection *section);

#endif
