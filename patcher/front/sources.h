// Gathers the built-in tables and the user's own into a catalog.
#ifndef PATCHER_FRONT_SOURCES_H
#define PATCHER_FRONT_SOURCES_H

#include "patcher/tables/catalog.h"

// Written at build time by patcher/embed.
extern const Source built_in_sources[];
extern const size_t built_in_source_count;

bool load_tables(Context *context, Strings folders, Catalog *catalog);

#endif
