// All that patcher asks of a system. posix/, windows/ and web/ each provide it.
//
// Paths and text are UTF-8. A call that can go wrong returns the system's reason, or NULL.
#ifndef PATCHER_FRONT_OS_H
#define PATCHER_FRONT_OS_H

#include "patcher/media/folder.h"

// The command line's entry, for the system's main to call. Returns the exit status.
int cli_main(int argc, char **argv);

Allocator os_allocator(void);
bool os_is_separator(char c);
// `text` is whole characters, and at most OS_MOST_PRINTED bytes.
enum { OS_MOST_PRINTED = 4096 };
bool os_print(bool is_error, Bytes text);

// What a path leads to. A link that leads nowhere is OS_OTHER.
typedef enum { OS_MISSING, OS_FILE, OS_FOLDER, OS_OTHER } OsKind;
const char *os_examine(Context *context, const char *path, OsKind *kind, uint64_t *size);

// Reads a range that must lie within the file.
const char *os_read(Context *context, const char *path, uint64_t offset, uint8_t *out, size_t size);
#define OS_FILE_SHRANK "its size changed while it was being read"
// An absolute path that is the same for every spelling of this one. Hard links have one each.
const char *os_full_path(Context *context, const char *path, const char **full);
// A text that is the same for all the names of an existing file or folder, hard links included.
const char *os_file_id(Context *context, const char *path, const char **id);
// One spelling for all those that this system is known to take for the same name in a folder.
const char *os_plain_name(Context *context, const char *name);
// What is in a folder, in any order. "." and ".." may be among it.
const char *os_list(Context *context, const char *folder, FolderItems *items);

// Here a folder is "" for the current one, or ends in a separator.

// Whether a new file could be made there.
const char *os_may_write(Context *context, const char *folder);
// One that exists already is no error.
const char *os_make_folder(Context *context, const char *folder);
// Writes a temporary file in `folder`, and gives it the name `path` only once it is whole and on
// the disk. Unless `replace` is set, it fails if `path` has appeared meanwhile.
const char *os_write(Context *context, const char *folder, const char *path, Bytes contents,
                     bool replace);

#endif
