// A file that the catalog is read from, a place in such a file, and an error at that place.
#ifndef PATCHER_TABLES_SOURCE_H
#define PATCHER_TABLES_SOURCE_H

#include "pe/base/context.h"

// A table or a payload. The path uses "/".
typedef struct {
    const char *path;
    Bytes contents;
    bool is_built_in;
} Source;

typedef struct {
    const char *path;
    Bytes line;
    unsigned number;
    unsigned at;
} Place;

// An error in a table: STATUS_USAGE, with the line and a caret under the place.
PRINTF_LIKE(3) bool fail_at(Context *context, Place place, const char *format, ...);

#endif
