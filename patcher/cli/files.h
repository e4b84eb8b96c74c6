// Reads input files and writes output files, with the rules that keep both safe.
#ifndef PATCHER_CLI_FILES_H
#define PATCHER_CLI_FILES_H

#include "pe/base/context.h"

bool read_file(Context *context, const char *path, Bytes *contents);

// Leaves a file that already has these contents alone, and replaces another only with `force`.
bool write_file(Context *context, const char *path, Bytes contents, bool force);

// The last part of a path, and what stands before it: "" or a folder with its separator.
const char *name_of(const char *path);
const char *folder_of(Context *context, const char *path);

// Whether Windows takes a program of this name for an installer, and asks for an administrator.
bool looks_like_installer(const char *name);
// NAME_suffix.exe beside `input`. If NAME would look like an installer, `game` takes its place.
const char *default_output(Context *context, const char *input, const char *game,
                           const char *suffix);

// Whether `path` has a neighbour called `name`, in any case.
bool has_neighbour(Context *context, const char *path, const char *name);

#endif
