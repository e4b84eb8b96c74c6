// Gathers the built-in tables and the user's own into a catalog.
#ifndef PATCHER_FRONT_SOURCES_H
#define PATCHER_FRONT_SOURCES_H

#include "patcher/tables/catalog.h"

// These are written at build time, by patcher/embed.
extern const Sources built_in_tables; // The language files are among them.
extern const Sources built_in_objects;
extern const Sources kit_sources; // What `patcher new` writes.

// Loads only the built-in games and builds. The caller adds patches with catalog_read_patches.
bool load_builds(Context *context, Catalog *catalog);
// Each mod is a folder, one table or a zip. The path of each file that is read joins `files`.
bool load_tables(Context *context, Strings mods, Catalog *catalog, Strings *files);

#endif
