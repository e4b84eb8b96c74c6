// Tells the mods from the games among what a player has given.
#ifndef PATCHER_FRONT_DROPPED_H
#define PATCHER_FRONT_DROPPED_H

#include "patcher/front/job.h"

// Sets `is_mod` of each input that is a table, or a zip or folder with a patch table in it, and
// returns their paths. What cannot be read is no mod.
Strings mark_mods(Context *context, Inventory *inventory);

// Whether the table at `path` belongs to the mod that was given as `mod`.
bool is_within_mod(Context *context, const char *path, const char *mod);

// The note for a mod that has patches, of which none is in any of these patched games; or NULL.
// `offered` is set to the names of those that could have been chosen.
const char *explain_unused_mod(Context *context, const Catalog *catalog, const char *mod, Jobs jobs,
                               Strings *offered);

#endif
