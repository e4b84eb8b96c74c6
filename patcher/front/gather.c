// Opens an input as the file, container or folder that it is, and hands on the programs in it.
#include "patcher/front/gather.h"

#include "patcher/front/candidates.h"
#include "patcher/front/files.h"
#include "patcher/front/paths.h"
#include "patcher/media/cue.h"
#include "patcher/media/embedded.h"

// A file up to MOST_READ_AT_ONCE is read whole before anyone looks at what it is.
enum { MOST_READ_AT_ONCE = 1 << 20 };

Strings sought_names(Context *context, const Catalog *catalog) {
    Strings names = {0};
    for (EACH(const Game, game, catalog->games)) {
        for (size_t i = 0; i < game->files.count; i++) {
            APPEND(context, names, game->files.items[i]);
        }
    }
    return names;
}

static bool tell_watcher(Searcher *searcher, const char *member) {
    const Gatherer *gatherer = (Gatherer *)searcher;
    Watcher *watcher = gatherer->watcher;
    if (watcher && !watcher->goes_on(watcher, gatherer->input.path, member)) {
        return fail(gatherer->context, STATUS_SYSTEM, "The search was stopped.");
    }
    return true;
}

// Links can lead to one folder by many ways, and round in a loop.
static bool is_listed_already(Gatherer *gatherer, const char *path) {
    const char *id = NULL;
    if (os_file_id(gatherer->context, *path ? path : ".", &id)) {
        return false;
    }
    bool is_listed = index_find(gatherer->folders, id);
    index_add(gatherer->context, &gatherer->folders, id, 0);
    return is_listed;
}

static bool list_members(FolderSearcher *folder, const char *member, FolderItems *items) {
    Gatherer *gatherer = (Gatherer *)folder;
    Context *context = folder->searcher.context;
    const char *path = join_path(context, gatherer->input.path, member);
    const char *reason =
        is_listed_already(gatherer, path) ? NULL : list_folder(context, path, items);
    if (reason && (*member || folder->is_shallow)) {
        fail_unreadable(context, reason);
    } else if (reason) {
        fail(context, STATUS_SYSTEM, "cannot read %s: %s.", gatherer->input.path, reason);
    }
    return !failed(context);
}

// Opens a file other than the input. An error in it is that file's alone.
static bool open_other_file(Gatherer *gatherer, const char *path, Extent *contents) {
    Context *context = gatherer->folder.searcher.context;
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    const char *reason = os_examine(context, path, &kind, &size);
    if (reason || kind != OS_FILE) {
        return fail_unreadable(context, reason ? reason : why_no_regular_file(kind));
    }
    // The search is about to free `path`.
    const char *kept = copy_string(gatherer->context, bytes_of_string(path));
    APPEND(gatherer->context, gatherer->inventory->files, kept);
    *contents = open_file(context, path, size, true);
    return !failed(context);
}

static bool open_member(FolderSearcher *folder, const char *member, Extent *contents) {
    Gatherer *gatherer = (Gatherer *)folder;
    const char *path = join_path(folder->searcher.context, gatherer->input.path, member);
    return open_other_file(gatherer, path, contents);
}

static void search_container(Gatherer *gatherer, Extent file, const Format *format) {
    gatherer->input.kind = format->name;
    gatherer->input.is_disc = is_disc(format);
    search_file(&gatherer->folder.searcher, file, format);
}

// The name is only ever compared with those in the sheet's folder, so it cannot lead elsewhere.
static void follow_cue_sheet(Gatherer *gatherer, Bytes image_name) {
    Context *context = gatherer->folder.searcher.context;
    const char *name = copy_string(context, image_name);
    const char *path = find_neighbour(context, folder_of(context, gatherer->input.path), name);
    Extent image = {0};
    if (!path) {
        fail(context, STATUS_UNSUPPORTED,
             "It is a cue sheet, and the disc image that it names is not beside it: %s. Give the "
             "image itself.",
             name);
    } else if (open_other_file(gatherer, path, &image)) {
        const Format *format = examine_file(context, image);
        if (format && is_disc(format)) {
            search_container(gatherer, image, format);
        } else {
            fail(context, STATUS_UNSUPPORTED,
                 "It is a cue sheet, and %s is no image of a disc with files on it. Use an image "
                 "of the install disc.",
                 name);
        }
    }
}

static bool has_likely_since(const Inventory *inventory, size_t first) {
    for (size_t i = first; i < inventory->candidates.count; i++) {
        if (inventory->candidates.items[i].is_likely) {
            return true;
        }
    }
    return false;
}

// False if the program is to count as itself. Modders bring programs that hold a zip of their own
// data, so that is so unless the archive has something like a game in it.
static bool search_self_extractor(Gatherer *gatherer, Extent file, Bytes start,
                                  Identity *identity) {
    Context *scratch = gatherer->folder.searcher.context;
    Extent archive;
    const Format *format = find_embedded_archive(scratch, file, start, &archive);
    if (!format) {
        return false;
    }
    size_t before = gatherer->inventory->candidates.count;
    if (search_file(&gatherer->folder.searcher, archive, format) &&
        has_likely_since(gatherer->inventory, before)) {
        gatherer->input.kind = "a self-extractor";
        return true;
    }
    gatherer->inventory->candidates.count = before;
    gatherer->input.has_game = false;
    const char *error = take_error(scratch);
    if (!identity->similar_game && !identity->has_record) {
        identity->problem = format_string(
            gatherer->context, "It is a program with %s inside. %s", format->name,
            error ? error
                  : "That has no game in it. Use a disc, folder or archive that has the game.");
    }
    return false;
}

// `whole` is empty if the file has not been read yet.
static void gather_program(Gatherer *gatherer, Extent file, Bytes whole) {
    Context *context = gatherer->context;
    Bytes start = whole;
    Identity *identity = NULL;
    if (file.size > MOST_INPUT) {
        start = extent_read(gatherer->folder.searcher.context, file, 0, MOST_READ_AT_ONCE);
        identity = unsupported_identity(
            context, "It is too large: over 256 MiB. Give the game's own .exe file.", NULL);
    } else if (whole.size == file.size || read_file(context, gatherer->input.path, &start)) {
        identity = identify_file(gatherer, start);
    }
    bool may_extract = identity && is_of_no_use(identity) && is_program(start);
    if (!may_extract || !search_self_extractor(gatherer, file, start, identity)) {
        add_candidate(gatherer, NULL, (Candidate){.identity = identity, .is_likely = true});
    }
}

static void gather_file(Gatherer *gatherer, uint64_t size) {
    Context *context = gatherer->context;
    Context *scratch = gatherer->folder.searcher.context;
    APPEND(context, gatherer->inventory->files, gatherer->input.path);
    Bytes whole = {0};
    Extent file = {0};
    if (size > MOST_READ_AT_ONCE) {
        file = open_file(scratch, gatherer->input.path, size, false);
    } else if (read_file(context, gatherer->input.path, &whole)) {
        file = extent_of(whole);
    }
    const Format *format = examine_file(scratch, file);
    if (failed(context) || failed(scratch)) {
        return;
    }
    Bytes image_name = format || is_program(whole) ? (Bytes){0} : cue_image_name(whole);
    if (format) {
        search_container(gatherer, file, format);
    } else if (image_name.size) {
        follow_cue_sheet(gatherer, image_name);
    } else {
        gather_program(gatherer, file, whole);
    }
}

static bool gather_input(Gatherer gatherer, uint64_t size) {
    Context *context = gatherer.context;
    Context scratch;
    context_open(&scratch, context->allocator);
    gatherer.folder.searcher = (Searcher){
        .context = &scratch,
        .names = sought_names(context, gatherer.catalog),
        .found = add_program,
        .missed = add_miss,
        .reaches = tell_watcher,
    };
    gatherer.folder.list = list_members;
    gatherer.folder.open = open_member;
    size_t before = gatherer.inventory->candidates.count;
    if (gatherer.input.is_folder) {
        gatherer.input.kind = "a folder";
        search_folder(&gatherer.folder);
        gatherer.input.is_cut_short = gatherer.folder.is_cut_short;
    } else {
        gather_file(&gatherer, size);
    }
    // Nothing is taken from a container that is itself at fault.
    if (scratch.status == STATUS_UNSUPPORTED) {
        gatherer.inventory->candidates.count = before;
        gatherer.input.has_game = false;
        refuse_input(&gatherer, scratch.message);
    } else if (failed(&scratch)) {
        fail_again(context, scratch.status, scratch.message);
    }
    context_close(&scratch);
    return APPEND(context, gatherer.inventory->inputs, gatherer.input);
}

bool gather(Context *context, const Catalog *catalog, const char *path, GatherOptions options,
            Inventory *inventory) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    if (!examine_input(context, path, true, &kind, &size)) {
        return false;
    }
    Gatherer gatherer = {
        .context = context,
        .catalog = catalog,
        .wanted_game = options.game,
        .watcher = options.watcher,
        .inventory = inventory,
        .input = {.path = path, .is_folder = kind == OS_FOLDER},
    };
    return gather_input(gatherer, size);
}

bool gather_nearby(Context *context, const Catalog *catalog, const char *folder,
                   Inventory *inventory) {
    *inventory = (Inventory){0};
    Gatherer gatherer = {
        .folder = {.is_shallow = true},
        .context = context,
        .catalog = catalog,
        .inventory = inventory,
        .input = {.path = folder, .is_folder = true},
    };
    return gather_input(gatherer, 0);
}
