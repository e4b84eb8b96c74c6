// Loads all tables into one catalog, and looks things up in it.
#include "patcher/tables/catalog.h"

#include "patcher/tables/tables.h"

#include <string.h>

const Game *find_game(const Catalog *catalog, const char *name) {
    for (EACH(const Game, game, catalog->games)) {
        if (strings_equal(game->name, name)) {
            return game;
        }
    }
    return NULL;
}

Build *find_build(const Catalog *catalog, const char *game, const char *name) {
    for (EACH(Build, build, catalog->builds)) {
        if (strings_equal(build->game, game) && strings_equal(build->name, name)) {
            return build;
        }
    }
    return NULL;
}

static bool serves(const Patch *patch, const char *game) {
    return strings_equal(patch->game, game) || strings_equal(patch->game, "any");
}

const Patch *find_patch(const Catalog *catalog, const char *game, const char *name) {
    for (EACH(const Patch, patch, catalog->patches)) {
        if (strings_equal(patch->name, name) && serves(patch, game)) {
            return patch;
        }
    }
    return NULL;
}

const Symbol *find_symbol(const Build *build, const char *name) {
    for (EACH(const Symbol, symbol, build->symbols)) {
        if (strings_equal(symbol->name, name)) {
            return symbol;
        }
    }
    return NULL;
}

const Site *find_site(const Build *build, const char *name) {
    for (EACH(const Site, site, build->sites)) {
        if (strings_equal(site->name, name)) {
            return site;
        }
    }
    return NULL;
}

bool patch_is_offered(const Patch *patch, const char *game) {
    return !patch->is_helper && serves(patch, game);
}

bool catalog_wants(const char *path) {
    return string_ends_like(path, ".game") || string_ends_like(path, ".build") ||
           string_ends_like(path, ".patch") || string_ends_like(path, ".o") ||
           string_ends_like(path, ".obj");
}

static bool read_tables(Context *context, Catalog *catalog, const char *ending, TableReader *read) {
    for (EACH(const Source, source, catalog->sources)) {
        Lexer lexer;
        if (string_ends_like(source->path, ending) &&
            !(lexer_open(&lexer, context, *source) && read(&lexer, catalog))) {
            return false;
        }
    }
    return true;
}

static bool add_untitled_games(Context *context, Catalog *catalog) {
    for (EACH(const Build, build, catalog->builds)) {
        if (!find_game(catalog, build->game)) {
            APPEND(context, catalog->games, (Game){.name = build->game, .title = build->game});
        }
    }
    return !failed(context);
}

static bool check_patch_names(Context *context, const Catalog *catalog, const Patch *patch) {
    for (const Patch *other = catalog->patches.items; other != patch; other++) {
        if (strings_equal(other->name, patch->name) &&
            (serves(other, patch->game) || serves(patch, other->game))) {
            return fail_at(context, patch->place, "%s has a patch of this name already",
                           other->place.path);
        }
    }
    for (EACH(const Step, step, patch->steps)) {
        const char *named[] = {step->condition, step->kind == STEP_NEEDS ? step->name : NULL};
        for (size_t i = 0; i < COUNT_OF(named); i++) {
            if (named[i] && !find_patch(catalog, patch->game, named[i])) {
                return fail_at(context, step->place, "there is no patch '%s' for this game",
                               named[i]);
            }
        }
    }
    return true;
}

static bool game_before(const void *a, const void *b) {
    return strcmp(((const Game *)a)->name, ((const Game *)b)->name) < 0;
}

static bool build_before(const void *left, const void *right) {
    const Build *a = left;
    const Build *b = right;
    return a->is_sample != b->is_sample ? b->is_sample : strcmp(a->version, b->version) > 0;
}

static bool patch_before(const void *a, const void *b) {
    return strcmp(((const Patch *)a)->name, ((const Patch *)b)->name) < 0;
}

static bool load(Context *context, Sources sources, Catalog *catalog, TableReader *read_build) {
    *catalog = (Catalog){.sources = sources};
    if (!read_tables(context, catalog, ".game", read_game_table) ||
        !read_tables(context, catalog, ".build", read_build) ||
        !add_untitled_games(context, catalog) ||
        !read_tables(context, catalog, ".patch", read_patch_table)) {
        return false;
    }
    for (EACH(const Build, build, catalog->builds)) {
        check_build(context, build);
    }
    for (EACH(const Patch, patch, catalog->patches)) {
        check_patch_names(context, catalog, patch);
    }
    return SORT(context, catalog->games, game_before) &&
           SORT(context, catalog->builds, build_before) &&
           SORT(context, catalog->patches, patch_before);
}

bool catalog_load(Context *context, Sources sources, Catalog *catalog) {
    return load(context, sources, catalog, read_build_table);
}

bool catalog_skim(Context *context, Sources sources, Catalog *catalog) {
    return load(context, sources, catalog, skim_build_table);
}
