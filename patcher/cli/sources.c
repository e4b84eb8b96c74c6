// Walks the folders of --patches.
#include "patcher/cli/sources.h"

#include "patcher/choose.h"
#include "patcher/cli/files.h"
#include "patcher/cli/os.h"

#include <string.h>

// Deep enough for GAME/x86/FILE.o under a collection, and an end to a loop of links.
enum { MOST_DEPTH = 4 };

static bool named_earlier(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b) < 0;
}

static bool add_folder(Context *context, const char *folder, int depth, Sources *sources) {
    Strings names = {0};
    const char *reason = os_list(context, folder, &names);
    if (reason) {
        return fail(context, STATUS_SYSTEM,
                    "cannot read the directory %s: %s. --patches takes a directory of tables.",
                    folder, reason);
    }
    Bytes start = bytes_of_string(folder);
    start.size -= folder[start.size - 1] == '/';
    start = bytes_of_string(join_bytes(context, start, bytes_of_string("/")));
    SORT(context, names, named_earlier);
    for (size_t i = 0; i < names.count; i++) {
        Source source = {.path = join_bytes(context, start, bytes_of_string(names.items[i]))};
        OsKind kind = OS_MISSING;
        uint64_t size = 0;
        if (names.items[i][0] == '.' || failed(context)) {
            continue;
        }
        if ((reason = os_examine(context, source.path, &kind, &size))) {
            fail(context, STATUS_SYSTEM, "cannot read %s: %s.", source.path, reason);
        } else if (kind == OS_FOLDER && depth < MOST_DEPTH) {
            add_folder(context, source.path, depth + 1, sources);
        } else if (catalog_wants(source.path) &&
                   read_file(context, source.path, &source.contents)) {
            APPEND(context, *sources, source);
        }
    }
    return !failed(context);
}

static bool is_built_in(const Patch *patch) {
    for (size_t i = 0; i < built_in_source_count; i++) {
        if (patch->place.path == built_in_sources[i].path) {
            return true;
        }
    }
    return false;
}

bool load_tables(Context *context, const Options *options, Catalog *catalog) {
    Strings folders = options->folders;
    Sources sources = {0};
    for (size_t i = 0; i < built_in_source_count; i++) {
        APPEND(context, sources, built_in_sources[i]);
    }
    for (size_t i = 0; i < folders.count; i++) {
        size_t before = sources.count;
        if (add_folder(context, folders.items[i], 0, &sources) && sources.count == before) {
            return fail(context, STATUS_USAGE,
                        "%s holds no tables. Their names must end in .patch, .build or .game, and "
                        "not in .txt.",
                        folders.items[i]);
        }
    }
    bool skim = options->command == COMMAND_PATCH && !folders.count;
    if (failed(context) || !(skim ? catalog_skim : catalog_load)(context, sources, catalog)) {
        return false;
    }
    // The tests do this for the built-in patches.
    for (EACH(const Patch, patch, catalog->patches)) {
        if (folders.count && !is_built_in(patch) && !check_patch(context, catalog, patch)) {
            return false;
        }
    }
    return true;
}
