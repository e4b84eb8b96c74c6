// Tells the mods from the games among what a player has dropped.
#ifndef PATCHER_FRONT_DROPPED_H
#define PATCHER_FRONT_DROPPED_H

#include "pe/base/context.h"

// Those that are a table, or a zip or folder with a patch table in it. A folder is searched one
// level down, and what cannot be read is no mod.
Strings find_mods(Context *context, Strings inputs);

#endif
