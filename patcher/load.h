// The first stage of every run: it makes a catalog of the tables.
#ifndef PATCHER_LOAD_H
#define PATCHER_LOAD_H

#include "patcher/tables/catalog.h"

// A user's build tables are checked in full here. The tests do that for the built-in ones.
bool load_catalog(Context *context, Sources sources, Catalog *catalog);

#endif
