// Everything that the tables say, and which patch a name means.
#ifndef PATCHER_TABLES_CATALOG_H
#define PATCHER_TABLES_CATALOG_H

#include "patcher/tables/game_table.h"
#include "patcher/tables/patch_table.h"

typedef LIST(Source) Sources;

// Games and patches are sorted by name, and builds newest first. Every build's game is in `games`.
typedef struct {
    Sources sources;
    Sources
        built_in_objects; // These are many, and are kept apart so that reading need not pass them.
    LIST(Game) games;
    LIST(Build) builds;
    LIST(Patch) patches;
    Stages stages;
    Strings faults; // Of the patch tables that do not even say which patch of which game they are.
    Index users_paths; // Of the sources that are not built in.
    Index patch_names;
} Catalog;

// Adds a file that a table names.
void catalog_add_file(Context *context, Catalog *catalog, Source source);

// Each is NULL if there is none.
const Source *find_source(const Catalog *catalog, const char *path, bool is_built_in);
const Game *find_game(const Catalog *catalog, const char *name);
const Build *find_build(const Catalog *catalog, const char *game, const char *name);

// A user's patch may have the name of a built-in one. If a mod has a patch called `hint`, then
// `--with hint` selects the mod's, but built-in patches that need `hint` still get the built-in
// one.

// The patch that a user of `game` chooses by this name, or NULL.
const Patch *find_choice(const Catalog *catalog, const char *game, const char *name);
// The patch that a `needs` or `with` line of `asker` means, or NULL.
const Patch *find_needed(const Catalog *catalog, const char *game, const char *name,
                         const Patch *asker);
// The patch that a `pictures` or `colours` line of the game's table means, or NULL.
const Patch *find_helper(const Catalog *catalog, const Game *game, const char *name);
// The built-in patch that has the name of this user's patch, or NULL.
const Patch *find_namesake(const Catalog *catalog, const char *game, const Patch *patch);

bool patch_serves(const Patch *patch, const char *game);
// Whether a user of `game` may choose the patch.
bool patch_is_offered(const Catalog *catalog, const Patch *patch, const char *game);

#endif
