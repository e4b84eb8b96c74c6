// Reads all tables into one catalog, and looks things up in it.
#include "patcher/tables/catalog.h"

#include <string.h>

// Ours are few, and a run seeks fewer: indexing them would take longer than this search.
const Source *find_source(const Catalog *catalog, const char *path, bool is_built_in) {
    if (!is_built_in) {
        const IndexEntry *entry = index_find(catalog->users_paths, path);
        return entry ? &catalog->sources.items[entry->at] : NULL;
    }
    for (EACH(const Source, source, catalog->sources)) {
        if (source->is_built_in && strings_equal(source->path, path)) {
            return source;
        }
    }
    return NULL;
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

bool is_table_name(const char *path) {
    return string_ends_like(path, ".game") || string_ends_like(path, ".build") ||
           string_ends_like(path, ".patch");
}

bool catalog_wants(const char *path) {
    return is_table_name(path) || string_ends_like(path, ".o") || string_ends_like(path, ".obj");
}

static void add_game(Context *context, Catalog *catalog, Source source) {
    Game game;
    if (!read_game(context, source, &game)) {
        return;
    }
    const Game *other = find_game(catalog, game.name);
    if (other) {
        fail_at(context, game.place, "this game has a table already: %s", other->place.path);
    }
    APPEND(context, catalog->games, game);
}

static void add_build(Context *context, Catalog *catalog, Source source) {
    Build build;
    if (!read_build(context, source, &build)) {
        return;
    }
    for (EACH(const Build, other, catalog->builds)) {
        if (digests_equal(other->code, build.code) ||
            (!build.is_former && other == find_build(catalog, build.game, build.name))) {
            fail_at(context, build.place,
                    "%s has this build's name or code already. To add to a build, use 'on %s' "
                    "lines in a patch table",
                    other->place.path, other->name);
        }
    }
    if (!find_game(catalog, build.game)) {
        APPEND(context, catalog->games, (Game){.name = build.game, .title = build.game});
    }
    APPEND(context, catalog->builds, build);
}

static void add_stages(Context *context, Catalog *catalog, Source source) {
    read_stages(context, source, &catalog->stages);
}

static bool check_game_name(Context *context, const Catalog *catalog, const Patch *patch) {
    if (find_game(catalog, patch->game) || strings_equal(patch->game, "any")) {
        return true;
    }
    Strings names = {0};
    for (EACH(const Game, game, catalog->games)) {
        APPEND(context, names, game->name);
    }
    return fail_at(context, patch->game_place, "no build table has this game. The games are: %s",
                   list_strings(context, names));
}

static bool check_build_names(Context *context, const Catalog *catalog, const Patch *patch) {
    for (EACH(const Addition, addition, patch->additions)) {
        if (find_build(catalog, patch->game, addition->build)) {
            continue;
        }
        Strings names = {0};
        for (EACH(const Build, build, catalog->builds)) {
            if (build == find_build(catalog, patch->game, build->name)) {
                APPEND(context, names, build->name);
            }
        }
        return fail_at(context, addition->place,
                       "this game has no build of that name. Its builds are: %s",
                       names.count ? list_strings(context, names) : "none");
    }
    return true;
}

static void add_patch(Context *context, Catalog *catalog, Source source) {
    Patch patch;
    if (!read_patch(context, source, catalog->stages, &patch)) {
        return;
    }
    if (!patch.game || !patch.name) {
        APPEND(context, catalog->faults, patch.fault);
    } else if (!check_game_name(context, catalog, &patch)) {
        const char *fault = take_error(context);
        APPEND(context, catalog->faults, fault);
    } else {
        if (!patch.fault && !check_build_names(context, catalog, &patch)) {
            patch.fault = take_error(context);
        }
        catalog->patches.items[catalog->patches.count++] = patch;
    }
}

// Nobody could tell which of two such patches is meant, so both are at fault.
static void index_patch(Context *context, Catalog *catalog, Patch *patch) {
    for (NAMED(entry, catalog->patch_names, patch->name)) {
        Patch *other = &catalog->patches.items[entry->at];
        if (other->is_built_in == patch->is_built_in &&
            (patch_serves(other, patch->game) || patch_serves(patch, other->game))) {
            fail_at(context, patch->place, "%s has a patch of this name already",
                    other->place.path);
            patch->fault = other->fault = take_error(context);
            break;
        }
    }
    index_add(context, &catalog->patch_names, patch->name,
              (size_t)(patch - catalog->patches.items));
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

typedef struct {
    const Source *source;
    Bytes ending;
} Table;

typedef LIST(Table) Tables;

static void add_tables(Context *context, Catalog *catalog, Tables tables, const char *ending,
                       void (*add)(Context *, Catalog *, Source)) {
    for (EACH(const Table, table, tables)) {
        if (!failed(context) && is_word(table->ending, ending)) {
            add(context, catalog, *table->source);
        }
    }
}

// From the last dot on.
static Bytes ending_of(const char *path) {
    Bytes whole = bytes_of_string(path);
    size_t start = whole.size;
    while (start && path[start] != '.') {
        start--;
    }
    return bytes_from(whole, start);
}

bool catalog_read(Context *context, Sources sources, Catalog *catalog) {
    *catalog = (Catalog){.sources = sources};
    Tables tables = {0}; // Most sources are objects, which are passed over just once.
    if (!RESERVE(context, tables, sources.count)) {
        return false;
    }
    for (size_t i = 0; i < sources.count; i++) {
        Table table = {&sources.items[i], ending_of(sources.items[i].path)};
        if (!is_word(table.ending, ".o")) {
            tables.items[tables.count++] = table;
        }
        if (!sources.items[i].is_built_in) {
            index_add(context, &catalog->users_paths, sources.items[i].path, i);
        }
    }
    add_tables(context, catalog, tables, ".game", add_game);
    add_tables(context, catalog, tables, ".build", add_build);
    SORT(context, catalog->games, game_before);
    SORT(context, catalog->builds, build_before);
    add_tables(context, catalog, tables, ".stages", add_stages);
    RESERVE(context, catalog->patches, tables.count);
    add_tables(context, catalog, tables, ".patch", add_patch);
    SORT(context, catalog->patches, patch_before);
    for (EACH(Patch, patch, catalog->patches)) {
        index_patch(context, catalog, patch);
    }
    return !failed(context);
}
