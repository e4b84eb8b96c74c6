// Joins the search through containers to the system's files, and identifies what it finds.
#include "patcher/front/gather.h"

#include "patcher/front/files.h"
#include "patcher/front/paths.h"

// A file up to MOST_READ_AT_ONCE is read whole before anyone looks at what it is.
enum { MOST_READ_AT_ONCE = 1 << 20, MOST_CANDIDATES = 1000, MOST_UNLIKELY = 20 };

typedef struct {
    Searcher searcher;
    Context *context;
    const Catalog *catalog;
    Inventory *inventory;
    const char *input;
    bool is_folder;
    bool is_shallow; // Subfolders are not entered.
    size_t held;     // The size of the programs that have been kept.
    size_t unlikely; // How many unsupported files have been kept that the user hardly meant.
} Gatherer;

Strings sought_names(Context *context, const Catalog *catalog) {
    Strings names = {0};
    for (EACH(const Game, game, catalog->games)) {
        for (size_t i = 0; i < game->files.count; i++) {
            APPEND(context, names, game->files.items[i]);
        }
    }
    return names;
}

static bool has_sought_name(const Gatherer *gatherer, const char *member) {
    Strings names = gatherer->searcher.names;
    const char *name = name_of(*member ? member : gatherer->input);
    for (size_t i = 0; i < names.count; i++) {
        if (strings_alike(names.items[i], name)) {
            return true;
        }
    }
    return false;
}

// `member` is NULL for the input itself.
static bool add_candidate(Gatherer *gatherer, const char *member, Identity *identity,
                          bool is_likely) {
    Context *context = gatherer->context;
    Candidate candidate = {
        .input = gatherer->input,
        .member = NULL,
        .path = gatherer->input,
        .is_in_folder = gatherer->is_folder,
        .identity = identity,
        .is_likely = is_likely,
    };
    if (member) {
        candidate.member = copy_string(context, bytes_of_string(member));
        candidate.path = *member ? join_path(context, gatherer->input, member) : gatherer->input;
    }
    if (gatherer->inventory->candidates.count == MOST_CANDIDATES || gatherer->held > MOST_INPUT) {
        return fail(context, STATUS_UNSUPPORTED,
                    "%s is not supported. It holds over 1,000 games, or over 256 MiB of them. Take "
                    "one out of it, and use that.",
                    gatherer->input);
    }
    return APPEND(context, gatherer->inventory->candidates, candidate);
}

static bool add_unsupported(Gatherer *gatherer, const char *member, const char *problem,
                            const Game *similar_game, bool is_likely) {
    Context *context = gatherer->context;
    // An archive may hold any number of other programs, and a few are enough to explain it.
    if (!is_likely) {
        if (gatherer->unlikely == MOST_UNLIKELY) {
            return !failed(context);
        }
        gatherer->unlikely++;
    }
    Identity *identity = allocate(context, 1, sizeof *identity);
    if (!identity) {
        return false;
    }
    identity->state = STATE_UNSUPPORTED;
    identity->similar_game = similar_game;
    identity->verdict = PE_NOT_A_PROGRAM;
    identity->problem = copy_string(context, bytes_of_string(problem));
    return add_candidate(gatherer, member, identity, is_likely);
}

static Identity *identify_file(const Gatherer *gatherer, Bytes file) {
    Identity *identity = allocate(gatherer->context, 1, sizeof *identity);
    if (!identity || !identify(gatherer->context, gatherer->catalog, file, identity)) {
        return NULL;
    }
    return identity;
}

static bool take_program(Searcher *searcher, const char *member, Bytes program) {
    Gatherer *gatherer = (Gatherer *)searcher;
    Context *context = gatherer->context;
    Mark mark = context_mark(context);
    const char *copy = copy_string(context, program);
    Identity *identity = identify_file(gatherer, bytes_of(copy, program.size));
    if (!identity) {
        return false;
    }
    if (identity->state != STATE_UNSUPPORTED || identity->companion) {
        gatherer->held += program.size;
        return add_candidate(gatherer, member, identity, true);
    }
    const Game *similar_game = identity->similar_game;
    bool is_likely = similar_game || identity->has_record || has_sought_name(gatherer, member);
    const char *problem = copy_string(searcher->context, bytes_of_string(identity->problem));
    context_release(context, mark);
    return add_unsupported(gatherer, member, problem, similar_game, is_likely);
}

static bool take_unreadable(Searcher *searcher, const char *member, const char *why,
                            bool is_damaged) {
    Gatherer *gatherer = (Gatherer *)searcher;
    return add_unsupported(gatherer, member, why, NULL,
                           is_damaged || has_sought_name(gatherer, member));
}

static bool list_members(Searcher *searcher, const char *member, FolderItems *items) {
    const Gatherer *gatherer = (Gatherer *)searcher;
    Context *context = searcher->context;
    if (*member && gatherer->is_shallow) {
        return true;
    }
    const char *reason = list_folder(context, join_path(context, gatherer->input, member), items);
    if (reason && (*member || gatherer->is_shallow)) {
        fail(context, STATUS_UNSUPPORTED, "It cannot be read: %s.", reason);
    } else if (reason) {
        fail(context, STATUS_SYSTEM, "cannot read %s: %s.", gatherer->input, reason);
    }
    return !failed(context);
}

static bool open_member(Searcher *searcher, const char *member, Extent *contents) {
    const Gatherer *gatherer = (Gatherer *)searcher;
    Context *context = searcher->context;
    const char *path = join_path(context, gatherer->input, member);
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    const char *reason = os_examine(context, path, &kind, &size);
    if (reason) {
        return fail(context, STATUS_UNSUPPORTED, "It cannot be read: %s.", reason);
    }
    // The search is about to free `path`.
    const char *kept = copy_string(gatherer->context, bytes_of_string(path));
    APPEND(gatherer->context, gatherer->inventory->files, kept);
    *contents = open_file(context, path, kind == OS_FILE ? size : 0, true);
    return !failed(context);
}

static void gather_file(Gatherer *gatherer, uint64_t size) {
    Context *context = gatherer->context;
    APPEND(context, gatherer->inventory->files, gatherer->input);
    Bytes whole = {0};
    Extent file = {0};
    if (size > MOST_READ_AT_ONCE) {
        file = open_file(gatherer->searcher.context, gatherer->input, size, false);
    } else if (read_file(context, gatherer->input, &whole)) {
        file = extent_of(whole);
    }
    const Format *format = examine_file(gatherer->searcher.context, file);
    if (failed(context) || failed(gatherer->searcher.context)) {
        return;
    }
    if (format) {
        gatherer->inventory->kind = format->name;
        gatherer->inventory->is_by_name = format->read == read_disc;
        search_file(&gatherer->searcher, file, format);
    } else if (size > MOST_INPUT) {
        add_unsupported(gatherer, NULL,
                        "It is too large: over 256 MiB. Give the game's own .exe file.", NULL,
                        true);
    } else if (size <= MOST_READ_AT_ONCE || read_file(context, gatherer->input, &whole)) {
        add_candidate(gatherer, NULL, identify_file(gatherer, whole), true);
    }
}

static bool gather_input(Gatherer gatherer, uint64_t size) {
    Context *context = gatherer.context;
    Context scratch;
    context_open(&scratch, context->allocator);
    gatherer.searcher = (Searcher){
        .context = &scratch,
        .names = sought_names(context, gatherer.catalog),
        .found = take_program,
        .missed = take_unreadable,
        .list = list_members,
        .open = open_member,
    };
    size_t before = gatherer.inventory->candidates.count;
    if (gatherer.is_folder) {
        gatherer.inventory->kind = "a folder";
        gatherer.inventory->is_by_name = true;
        search_folder(&gatherer.searcher);
    } else {
        gather_file(&gatherer, size);
    }
    // Nothing is taken from a container that is itself at fault.
    if (scratch.status == STATUS_UNSUPPORTED) {
        gatherer.inventory->candidates.count = before;
        add_unsupported(&gatherer, NULL, scratch.message, NULL, true);
    } else if (failed(&scratch)) {
        fail_again(context, scratch.status, scratch.message);
    }
    context_close(&scratch);
    return !failed(context);
}

bool gather(Context *context, const Catalog *catalog, Strings inputs, Inventory *inventory) {
    *inventory = (Inventory){0};
    for (size_t i = 0; i < inputs.count; i++) {
        OsKind kind = OS_MISSING;
        uint64_t size = 0;
        if (!examine_input(context, inputs.items[i], true, &kind, &size)) {
            return false;
        }
        Gatherer gatherer = {
            .context = context,
            .catalog = catalog,
            .inventory = inventory,
            .input = inputs.items[i],
            .is_folder = kind == OS_FOLDER,
        };
        if (!gather_input(gatherer, size)) {
            return false;
        }
    }
    return true;
}

bool gather_nearby(Context *context, const Catalog *catalog, const char *folder,
                   Inventory *inventory) {
    *inventory = (Inventory){0};
    Gatherer gatherer = {
        .context = context,
        .catalog = catalog,
        .inventory = inventory,
        .input = folder,
        .is_folder = true,
        .is_shallow = true,
    };
    return gather_input(gatherer, 0);
}
