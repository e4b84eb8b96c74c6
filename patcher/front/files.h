// Reads input files and writes output files, with the rules that keep both safe.
#ifndef PATCHER_FRONT_FILES_H
#define PATCHER_FRONT_FILES_H

#include "patcher/front/os.h"

// The largest program. A container may be of any size.
enum { MOST_INPUT = 256 << 20 };

// Fails unless it is a regular file, or with `may_be_folder` a folder.
bool examine_input(Context *context, const char *path, bool may_be_folder, OsKind *kind,
                   uint64_t *size);
bool read_file(Context *context, const char *path, Bytes *contents);
// A file to read by ranges. An error in one `is_member` of a folder is that file's alone.
Extent open_file(Context *context, const char *path, uint64_t size, bool is_member);
// Sorted by name, without "." and "..". Returns the system's reason, or NULL.
const char *list_folder(Context *context, const char *folder, FolderItems *items);

// What stands where a file is to be written.
typedef enum { ROOM_FREE, ROOM_SAME, ROOM_TAKEN } Room;
// Fails if it is something that is never replaced.
bool check_room(Context *context, const char *path, Bytes contents, Room *room);
// The error for ROOM_TAKEN, which says what the file is if patcher made it.
bool fail_taken(Context *context, const char *path);

// Makes the folders above it too.
bool make_folder(Context *context, const char *folder);
// Leaves a file that already has these contents alone, and replaces another only with `force`.
bool write_file(Context *context, const char *path, Bytes contents, bool force);

#endif
