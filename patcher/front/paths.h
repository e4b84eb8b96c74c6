// Takes paths apart, puts them together, and names outputs.
#ifndef PATCHER_FRONT_PATHS_H
#define PATCHER_FRONT_PATHS_H

#include "patcher/tables/catalog.h"

// The last part of a path, and what stands before it: "" or a folder with its separator.
const char *name_of(const char *path);
const char *folder_of(Context *context, const char *path);
// With a separator between them, unless `folder` is "" or ends in one.
const char *join_path(Context *context, const char *folder, const char *name);

// Whether Windows takes a program of this name for an installer, and asks for an administrator.
bool looks_like_installer(const char *name);

// NAME_suffix.exe for the file `name`. If NAME would look like an installer, `game` takes its
// place. A DLL keeps its extension.
const char *output_name(Context *context, const char *name, const char *game, const char *suffix,
                        bool is_dll);
// NAME_2.exe for NAME.exe and 2.
const char *numbered_path(Context *context, const char *path, unsigned number);
// `name` less the suffixes that earlier runs have given it, and the number that may follow one.
const char *without_suffixes(Context *context, const Catalog *catalog, const char *name);

#endif
