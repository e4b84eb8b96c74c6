// The rules that the Windows loader enforces and Wine's mostly does not.
#ifndef PE_RULES_H
#define PE_RULES_H

#include "pe/image.h"

// A sentence for the first rule that `image` breaks, or NULL.
//
// With an `original`, a rule that it breaks too is excused, and `image` must also keep its
// resource section, debug data and overlay, and have every changed byte within a VirtualSize.
const char *pe_broken_rule(const PeImage *image, const PeImage *original);

#endif
