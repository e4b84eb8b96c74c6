// The ways in which a field of code or data can hold an address.
#ifndef PATCHER_LINK_FIXUP_H
#define PATCHER_LINK_FIXUP_H

#include <stdint.h>

// A relative one counts from the field's end.
typedef enum { FIXUP_ABSOLUTE_32, FIXUP_ABSOLUTE_64, FIXUP_RELATIVE, FIXUP_RVA } FixupKind;

static inline uint32_t fixup_size(FixupKind kind) {
    return kind == FIXUP_ABSOLUTE_64 ? 8 : 4;
}

#endif
