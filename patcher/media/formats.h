// Tells what kind of file something is, by its contents.
#ifndef PATCHER_MEDIA_FORMATS_H
#define PATCHER_MEDIA_FORMATS_H

#include "patcher/media/container.h"

// A disc's signature ends here.
enum { FORMAT_HEAD_SIZE = 0x8006 };

typedef struct {
    const char *name;
    bool (*read)(Container *container); // NULL for a format that can only be named,
    const char *advice;                 // which has this.
    size_t at;
    Bytes signature;
} Format;

// The container that a file of this start is, or NULL.
const Format *find_format(Bytes head);
extern const Format *const zip_format;

// Whether it starts as programs for DOS and Windows do.
bool is_program(Bytes head);

#endif
