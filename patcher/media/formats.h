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

// Whether its files are too many to look into each, so that they are sought by name.
bool is_disc(const Format *format);

// The container that a file of this start is, or NULL.
const Format *find_format(Bytes head);
extern const Format *const zip_format;
extern const Format *const cabinet_format;
// As find_format, and it looks past the start for the images that have only zeros there.
const Format *find_format_of(Context *context, Extent file, Bytes head);

// Whether it starts as programs for DOS and Windows do.
bool is_program(Bytes head);

// What a file is that is neither a program nor a container, and what to do about it.
const char *explain_other_file(Bytes head);

#endif
