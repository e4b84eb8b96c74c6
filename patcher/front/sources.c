// Reads the user's tables, and then the files that they name.
#include "patcher/front/sources.h"

#include "patcher/front/files.h"
#include "patcher/front/packed_mod.h"
#include "patcher/front/paths.h"
#include "patcher/load.h"
#include "patcher/tables/catalog_read.h"
#include "patcher/tables/file_names.h"

enum { MOST_DEPTH = 32 };

typedef struct {
    Context *context;
    Sources sources;
    Strings *files;     // The paths of all that have been read.
    Index seen;         // The folders so far, by full path. This also ends a loop of links.
    bool has_met_again; // Whether one of them has come up a second time.
    Index tables;       // Likewise the tables that are not in a zip.
    LIST(PackedMod *) zips;
} Walk;

static bool add_folder(Walk *walk, const char *folder, int depth);

// `path` has "/" before its last part, unless that is all.
static void add_file(Walk *walk, const char *path) {
    Source source = {.path = path};
    const char *full = path;
    if (is_table_name(path) && !os_full_path(walk->context, path, &full) &&
        index_find(walk->tables, full)) {
        walk->has_met_again = true;
    } else if (read_file(walk->context, path, &source.contents)) {
        index_add(walk->context, &walk->tables, full, 0);
        APPEND(walk->context, *walk->files, path);
        APPEND(walk->context, walk->sources, source);
    }
}

static void add_entry(Walk *walk, const char *path, bool is_folder, int depth) {
    if (is_folder) {
        add_folder(walk, path, depth + 1);
    } else if (catalog_wants(path)) {
        add_file(walk, path);
    }
}

static bool add_folder(Walk *walk, const char *folder, int depth) {
    Context *context = walk->context;
    const char *full = "";
    FolderItems items = {0};
    const char *reason = os_full_path(context, folder, &full);
    if (!reason) {
        reason = list_folder(context, folder, &items);
    }
    if (reason) {
        return fail(context, STATUS_SYSTEM, "cannot read the folder %s: %s.", folder, reason);
    }
    if (index_find(walk->seen, full)) {
        walk->has_met_again = true;
        return true;
    }
    if (depth > MOST_DEPTH) {
        return fail(context, STATUS_USAGE,
                    "%s is more than 32 folders deep. Name a folder that is nearer to the tables.",
                    folder);
    }
    index_add(context, &walk->seen, full, 0);
    const char *prefix =
        string_ends_like(folder, "/") ? folder : join_strings(context, folder, "/");
    for (EACH(const FolderItem, item, items)) {
        if (!failed(context) && item->name[0] != '.') {
            add_entry(walk, join_strings(context, prefix, item->name), item->is_folder, depth);
        }
    }
    return !failed(context);
}

static void add_zip(Walk *walk, const char *path, uint64_t size) {
    const char *full = path;
    os_full_path(walk->context, path, &full);
    walk->has_met_again = index_find(walk->seen, full);
    index_add(walk->context, &walk->seen, full, 0);
    PackedMod *zip = walk->has_met_again ? NULL : open_packed_mod(walk->context, path, size);
    if (!zip || !APPEND(walk->context, walk->zips, zip)) {
        return;
    }
    APPEND(walk->context, *walk->files, path);
    for (EACH(const PackedFile, file, zip->files)) {
        if (is_table_name(file->path) && !failed(walk->context)) {
            Source source = {
                .path = file->path, .contents = unpack_mod_file(zip, file), .is_built_in = false};
            APPEND(walk->context, walk->sources, source);
        }
    }
}

static void add_mod(Walk *walk, const char *path) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    size_t before = walk->sources.count;
    walk->has_met_again = false;
    if (!examine_input(walk->context, path, true, &kind, &size)) {
        return;
    }
    if (kind == OS_FOLDER) {
        add_folder(walk, path, 0);
    } else if (is_table_name(path)) {
        add_file(walk, os_is_separator('\\') ? with_slashes(walk->context, path) : path);
    } else {
        add_zip(walk, path, size);
    }
    if (walk->sources.count == before && !walk->has_met_again) {
        fail(walk->context, STATUS_USAGE,
             "%s holds no tables. A mod is a folder, a zip or one table, and a table's name must "
             "end in .patch, .build or .game, and not in .txt.",
             path);
    }
}

// A link in a mod must not bring a file from elsewhere into the game.
static bool lies_beside(Context *context, const char *path, const Step *step) {
    const char *folder = path_beside(context, step, "", ".");
    const char *full = "";
    if (os_full_path(context, folder, &folder) || os_full_path(context, path, &full)) {
        return false;
    }
    return bytes_start_with(bytes_of_string(full), bytes_of_string(join_path(context, folder, "")));
}

// One that is not there is the linker's to report, if its patch is chosen.
static void fetch(const Walk *walk, Catalog *catalog, const Step *step, const char *subfolder,
                  const char *name) {
    Context *context = walk->context;
    Source source = {.path = path_beside(context, step, subfolder, name)};
    if (failed(context) || leaves_folder(name) || find_source(catalog, source.path, false)) {
        return;
    }
    for (size_t i = 0; i < walk->zips.count; i++) {
        PackedMod *zip = walk->zips.items[i];
        const PackedFile *file = find_mod_file(zip, source.path);
        if (file) {
            source.contents = unpack_mod_file(zip, file);
            catalog_add_file(context, catalog, source);
            return;
        }
    }
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    if (!os_examine(context, source.path, &kind, &size) && kind == OS_FILE &&
        lies_beside(context, source.path, step) &&
        read_file(context, source.path, &source.contents)) {
        APPEND(context, *walk->files, source.path);
        catalog_add_file(context, catalog, source);
    }
}

static void fetch_named_files(const Walk *walk, Catalog *catalog, const Patch *patch) {
    for (EACH(const Step, step, patch->steps)) {
        WantedFiles files = files_wanted_by(walk->context, step);
        for (EACH(const WantedFile, file, files)) {
            fetch(walk, catalog, step, file->subfolder, file->name);
        }
    }
}

bool load_builds(Context *context, Catalog *catalog) {
    catalog_read_builds(context, built_in_tables, catalog);
    catalog->built_in_objects = built_in_objects;
    return !failed(context);
}

bool load_tables(Context *context, Strings mods, Catalog *catalog, Strings *files) {
    Walk walk = {.context = context, .files = files};
    for (EACH(const Source, table, built_in_tables)) {
        APPEND(context, walk.sources, *table);
    }
    for (size_t i = 0; i < mods.count && !failed(context); i++) {
        add_mod(&walk, mods.items[i]);
    }
    if (failed(context) || !load_catalog(context, walk.sources, catalog)) {
        return false;
    }
    catalog->built_in_objects = built_in_objects;
    for (EACH(const Patch, patch, catalog->patches)) {
        if (!patch->is_built_in) {
            fetch_named_files(&walk, catalog, patch);
        }
    }
    return !failed(context);
}
