// Gathers the built-in tables and the user's own into a catalog.
#ifndef PATCHER_FRONT_SOURCES_H
#define PATCHER_FRONT_SOURCES_H

#include "patcher/tables/catalog.h"

// Written at build time by patcher/embed: the tables and their objects, and what a new mod starts
// with.
extern const Source built_in_sources[];
extern const size_t built_in_sources_count;
extern const Source kit_sources[];
extern const size_t kit_sources_count;

// Each mod is a folder, one table or a zip. The path of each file that is read joins `files`.
bool load_tables(Context *context, Strings mods, Catalog *catalog, Strings *files);

#endif
