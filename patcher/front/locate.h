// Works out which file a path names, however it is spelled and whether or not it exists yet.
#ifndef PATCHER_FRONT_LOCATE_H
#define PATCHER_FRONT_LOCATE_H

#include "patcher/front/os.h"

// What a path leads to, supposing that the missing folders on its way have been made.
typedef struct {
    OsKind kind;
    uint64_t size;
    // A path that leads there today. For what is missing, it leads to the nearest folder above it
    // that exists, and is "" or ends in a separator.
    const char *nearest;
    // Two paths name the same file if their ids are equal. Names that do not exist yet are compared
    // without regard to case, since there is no telling how their file system will take them.
    const char *id;
    Strings missing_folders; // The ids of those on its way.
} Location;

// Returns the reason why nothing can be at this path, or NULL.
const char *locate(Context *context, const char *path, Location *location);

// False also if either cannot be located.
bool name_same_file(Context *context, const char *a, const char *b);

#endif
