// Reads input files and folders.
#ifndef PATCHER_FRONT_FILES_H
#define PATCHER_FRONT_FILES_H

#include "patcher/front/os.h"

// The largest program. A container may be of any size.
enum { MOST_INPUT = 256 << 20 };

// The reason to give in a message, for any kind but OS_FILE.
const char *why_no_regular_file(OsKind kind);
// Fails unless it is a regular file, or with `may_be_folder` a folder.
bool examine_input(Context *context, const char *path, bool may_be_folder, OsKind *kind,
                   uint64_t *size);
bool read_file(Context *context, const char *path, Bytes *contents);
// The error of something within a folder, past which a search goes on.
bool fail_unreadable(Context *context, const char *reason);
// A file to read by ranges. An error in one `is_member` of a folder is that file's alone.
Extent open_file(Context *context, const char *path, uint64_t size, bool is_member);
// Sorted by name, without "." and "..". Returns the system's reason, or NULL.
const char *list_folder(Context *context, const char *folder, FolderItems *items);
// The path of the file in `folder` that has this name, in another case if need be. Or NULL.
const char *find_neighbour(Context *context, const char *folder, const char *name);

#endif
