// Walks the folders of the user's own tables.
#include "patcher/front/sources.h"

#include "patcher/front/files.h"
#include "patcher/plan.h"

enum { MOST_DEPTH = 32 };

typedef struct {
    Context *context;
    Sources sources;
    Index seen;         // The folders so far, by full path. This also ends a loop of links.
    bool has_met_again; // Whether one of them has come up a second time.
} Walk;

static bool add_folder(Walk *walk, const char *folder, int depth);

static void add_entry(Walk *walk, const char *path, bool is_folder, int depth) {
    Source source = {.path = path};
    if (is_folder) {
        add_folder(walk, path, depth + 1);
    } else if (catalog_wants(path) && read_file(walk->context, path, &source.contents)) {
        APPEND(walk->context, walk->sources, source);
    }
}

static bool add_folder(Walk *walk, const char *folder, int depth) {
    Context *context = walk->context;
    const char *full = "";
    FolderItems items = {0};
    const char *reason = os_full_path(context, folder, &full);
    if (reason || (reason = list_folder(context, folder, &items))) {
        return fail(context, STATUS_SYSTEM,
                    "cannot read the directory %s: %s. --patches takes a directory of tables.",
                    folder, reason);
    }
    if (index_find(walk->seen, full)) {
        return walk->has_met_again = true;
    }
    if (depth > MOST_DEPTH) {
        return fail(context, STATUS_USAGE,
                    "%s is more than 32 folders deep. Name a folder that is nearer to the tables.",
                    folder);
    }
    index_add(context, &walk->seen, full, 0);
    Bytes start = bytes_of_string(folder);
    start.size -= folder[start.size - 1] == '/';
    start = bytes_of_string(join_bytes(context, start, bytes_of_string("/")));
    for (EACH(const FolderItem, item, items)) {
        if (!failed(context) && item->name[0] != '.') {
            add_entry(walk, join_bytes(context, start, bytes_of_string(item->name)),
                      item->is_folder, depth);
        }
    }
    return !failed(context);
}

bool load_tables(Context *context, Strings folders, Catalog *catalog) {
    Walk walk = {.context = context};
    for (size_t i = 0; i < built_in_source_count; i++) {
        APPEND(context, walk.sources, built_in_sources[i]);
    }
    for (size_t i = 0; i < folders.count; i++) {
        size_t before = walk.sources.count;
        walk.has_met_again = false;
        if (add_folder(&walk, folders.items[i], 0) && walk.sources.count == before &&
            !walk.has_met_again) {
            return fail(context, STATUS_USAGE,
                        "%s holds no tables. Their names must end in .patch, .build or .game, and "
                        "not in .txt.",
                        folders.items[i]);
        }
    }
    return !failed(context) && load_catalog(context, walk.sources, catalog);
}
