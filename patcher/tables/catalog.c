// Looks things up in a catalog.
#include "patcher/tables/catalog.h"

static const Source *find_by_path(Sources sources, const char *path) {
    for (EACH(const Source, source, sources)) {
        if (source->is_built_in && strings_equal(source->path, path)) {
            return source;
        }
    }
    return NULL;
}

// A run looks for few built-in files, so indexing them would take longer than this search.
const Source *find_source(const Catalog *catalog, const char *path, bool is_built_in) {
    if (!is_built_in) {
        const IndexEntry *entry = index_find(catalog->users_paths, path);
        return entry ? &catalog->sources.items[entry->at] : NULL;
    }
    const Source *object = find_by_path(catalog->built_in_objects, path);
    return object ? object : find_by_path(catalog->sources, path);
}

void catalog_add_file(Context *context, Catalog *catalog, Source source) {
    if (APPEND(context, catalog->sources, source)) {
        index_add(context, &catalog->users_paths, source.path, catalog->sources.count - 1);
    }
}

const Game *find_game(const Catalog *catalog, const char *name) {
    for (EACH(const Game, game, catalog->games)) {
        if (strings_equal(game->name, name)) {
            return game;
        }
    }
    return NULL;
}

const Build *find_build(const Catalog *catalog, const char *game, const char *name) {
    for (EACH(const Build, build, catalog->builds)) {
        if (strings_equal(build->game, game) && strings_equal(build->name, name) &&
            !build->is_former) {
            return build;
        }
    }
    return NULL;
}

bool patch_serves(const Patch *patch, const char *game) {
    return strings_equal(patch->game, game) || strings_equal(patch->game, "any");
}

static const Patch *find_patch(const Catalog *catalog, const char *game, const char *name,
                               bool is_built_in) {
    for (NAMED(entry, catalog->patch_names, name)) {
        const Patch *patch = &catalog->patches.items[entry->at];
        if (patch->is_built_in == is_built_in && patch_serves(patch, game)) {
            return patch;
        }
    }
    return NULL;
}

const Patch *find_choice(const Catalog *catalog, const char *game, const char *name) {
    const Patch *patch = find_patch(catalog, game, name, false);
    if (!patch || patch->is_helper) {
        patch = find_patch(catalog, game, name, true);
    }
    return patch && !patch->is_helper ? patch : NULL;
}

const Patch *find_needed(const Catalog *catalog, const char *game, const char *name,
                         const Patch *asker) {
    const Patch *built_in = find_patch(catalog, game, name, true);
    const Patch *users = asker->is_built_in ? NULL : find_patch(catalog, game, name, false);
    // A patch that needs its own name builds on the built-in one.
    return !users || (users == asker && built_in) ? built_in : users;
}

const Patch *find_helper(const Catalog *catalog, const Game *game, const char *name) {
    return find_needed(catalog, game->name, name, &(Patch){.is_built_in = game->is_built_in});
}

const Patch *find_namesake(const Catalog *catalog, const char *game, const Patch *patch) {
    return patch->is_built_in ? NULL : find_patch(catalog, game, patch->name, true);
}

bool patch_is_offered(const Catalog *catalog, const Patch *patch, const char *game) {
    return find_choice(catalog, game, patch->name) == patch;
}
