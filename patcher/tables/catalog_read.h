// Reads all tables into one catalog.
#ifndef PATCHER_TABLES_CATALOG_READ_H
#define PATCHER_TABLES_CATALOG_READ_H

#include "patcher/tables/catalog.h"

bool is_table_name(const char *path);
// Whether a file of this name is a table or a payload.
bool catalog_wants(const char *path);

// Starts a catalog with the games and their builds, which is enough to identify a file. A mistake
// in one of those tables is an error.
bool catalog_read_builds(Context *context, Sources sources, Catalog *catalog);
// Completes it with the patches of `game`, or of every game if that is NULL. A mistake in a patch
// table is only kept, as the patch's fault.
bool catalog_read_patches(Context *context, Catalog *catalog, const char *game);

#endif
