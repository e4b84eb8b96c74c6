// Games are read first, then builds, stages and patches, since each kind refers to those before it.
#include "patcher/tables/catalog_read.h"
#include <string.h>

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
    catalog->builds.items[catalog->builds.count++] = build;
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

// A built-in table lies in the folder of its game, or else in patches/common.
static bool is_in_folder_of(const Source *source, const char *game) {
    Bytes folder = bytes_from(bytes_of_string(source->path), sizeof "patches/" - 1);
    return bytes_start_with(folder, bytes_of_string(game)) && bytes_u8(folder, strlen(game)) == '/';
}

// `game` may be NULL, and otherwise the built-in tables of all other games are passed over.
static void read_each(Context *context, Catalog *catalog, const char *game, const char *ending,
                      void (*add)(Context *, Catalog *, Source)) {
    for (EACH(const Source, source, catalog->sources)) {
        if (failed(context) || !string_ends_like(source->path, ending)) {
            continue;
        }
        if (!game || !source->is_built_in || is_in_folder_of(source, game) ||
            is_in_folder_of(source, "common")) {
            add(context, catalog, *source);
        }
    }
}

bool catalog_read_builds(Context *context, Sources sources, Catalog *catalog) {
    *catalog = (Catalog){.sources = sources};
    for (size_t i = 0; i < sources.count; i++) {
        if (!sources.items[i].is_built_in) {
            index_add(context, &catalog->users_paths, sources.items[i].path, i);
        }
    }
    read_each(context, catalog, NULL, ".game", add_game);
    RESERVE(context, catalog->builds, sources.count);
    read_each(context, catalog, NULL, ".build", add_build);
    SORT(context, catalog->games, game_before);
    return SORT(context, catalog->builds, build_before);
}

bool catalog_read_patches(Context *context, Catalog *catalog, const char *game) {
    read_each(context, catalog, game, ".stages", add_stages);
    RESERVE(context, catalog->patches, catalog->sources.count);
    read_each(context, catalog, game, ".patch", add_patch);
    SORT(context, catalog->patches, patch_before);
    for (EACH(Patch, patch, catalog->patches)) {
        index_patch(context, catalog, patch);
    }
    return !failed(context);
}
