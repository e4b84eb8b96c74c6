// Goes through a folder level by level, so that what lies nearest is found first.
#include "patcher/media/folder.h"

// An old system or a disc has its games within USUAL_DEPTH, and a whole drive has a great many
// folders below that. CONTENTS_ALLOWANCE is how many bytes the look at contents may read and
// unpack.
enum { USUAL_DEPTH = 4, CONTENTS_ALLOWANCE = 128 << 20 };

// A 7-Zip or RAR archive is only named, which tells the user what to unpack.
const char *const program_and_archive_endings[] = {".exe", ".ex_", ".dll", ".dl_", ".zip", ".cab",
                                                   ".iso", ".img", ".bin", ".nrg", ".7z",  ".rar"};
const size_t program_and_archive_endings_count = COUNT_OF(program_and_archive_endings);

typedef struct {
    FolderSearcher *folder;
    const char *path;
    uint64_t size;
} File;

typedef struct {
    FolderSearcher *folder;
    Search search;
    Context *lists;    // Has the paths of the two lists, while the search frees all else.
    Strings deeper;    // The folders of the next level.
    LIST(File) others; // The programs and archives whose names are not sought.
} Walk;

static bool is_program_or_archive(const char *name) {
    for (size_t i = 0; i < program_and_archive_endings_count; i++) {
        if (string_ends_like(name, program_and_archive_endings[i])) {
            return true;
        }
    }
    return false;
}

static bool open_file(void *self, Extent *contents) {
    const File *file = self;
    return file->folder->open(file->folder, file->path, contents);
}

static bool search_member(Search *search, File *file) {
    return search_entry(search, (Entry){.name = file->path, .open = open_file, .self = file});
}

static bool take_item(Walk *walk, const char *prefix, FolderItem item, int depth) {
    File file = {.folder = walk->folder};
    if (!item.is_folder && is_sought(&walk->folder->searcher, item.name)) {
        file.path = join_strings(walk->search.context, prefix, item.name);
        return search_member(&walk->search, &file);
    }
    // Trying to list what is unknown brings out the system's reason.
    if (item.is_folder || item.is_unknown) {
        const char *path = join_strings(walk->lists, prefix, item.name);
        return APPEND(walk->lists, walk->deeper, path);
    }
    if (depth <= CONTENTS_DEPTH && is_program_or_archive(item.name)) {
        file.path = join_strings(walk->lists, prefix, item.name);
        return APPEND(walk->lists, walk->others, file);
    }
    return true;
}

static bool search_by_names(Walk *walk, const char *path, int depth) {
    Searcher *searcher = &walk->folder->searcher;
    FolderItems items = {0};
    if (!searcher->reaches(searcher, path)) {
        return false;
    }
    // The search goes on past a subfolder that cannot be read, but not past the top one.
    if (!walk->folder->list(walk->folder, path, &items)) {
        return depth > 0 && pass_on_file_error(&walk->search, path, MISS_CLOSED);
    }
    const char *prefix = depth == 0 ? "" : join_strings(searcher->context, path, "/");
    bool goes_on = count_listed(&walk->search, items.count);
    for (size_t i = 0; goes_on && i < items.count; i++) {
        goes_on = take_item(walk, prefix, items.items[i], depth);
    }
    return goes_on;
}

static bool search_levels(Walk *walk) {
    Context *context = walk->search.context;
    int last_depth = walk->folder->is_shallow ? 0 : MOST_FOLDER_DEPTH;
    bool goes_on = APPEND(walk->lists, walk->deeper, "");
    for (int depth = 0; goes_on && depth <= last_depth; depth++) {
        if (depth > USUAL_DEPTH && walk->folder->is_satisfied) {
            break;
        }
        Strings level = walk->deeper;
        walk->deeper = (Strings){0};
        for (size_t i = 0; goes_on && i < level.count; i++) {
            Mark mark = context_mark(context);
            goes_on = search_by_names(walk, level.items[i], depth);
            context_release(context, mark);
        }
    }
    return goes_on;
}

// A file that cannot be opened counts as empty, and its error comes again when it is searched.
static void measure(File *file) {
    Context *context = file->folder->searcher.context;
    Mark mark = context_mark(context);
    Extent contents = {0};
    open_file(file, &contents);
    take_error(context);
    file->size = contents.size;
    context_release(context, mark);
}

static bool is_smaller(const void *a, const void *b) {
    return ((const File *)a)->size < ((const File *)b)->size;
}

// The games are small, so the smallest files go first. Each has limits of its own, since one huge
// archive among them should not spoil the search.
static bool search_by_contents(Walk *walk) {
    Context *context = walk->search.context;
    for (EACH(File, file, walk->others)) {
        measure(file);
    }
    uint64_t allowance = CONTENTS_ALLOWANCE;
    bool goes_on = SORT(walk->lists, walk->others, is_smaller) && !failed(context);
    for (size_t i = 0; goes_on && i < walk->others.count; i++) {
        File *file = &walk->others.items[i];
        Search search = start_search(&walk->folder->searcher);
        search.allowance = allowance;
        goes_on = search_member(&search, file);
        allowance = search.allowance;
        if (!allowance) {
            walk->folder->is_cut_short = true;
            take_error(context);
            return !failed(context);
        }
        if (failed(context) && !search.programs) {
            goes_on = pass_on_file_error(&walk->search, file->path, MISS_CLOSED);
        }
    }
    return goes_on;
}

bool search_folder(FolderSearcher *folder) {
    Context *context = folder->searcher.context;
    Context lists;
    context_open(&lists, context->allocator);
    Walk walk = {.folder = folder, .search = start_search(&folder->searcher), .lists = &lists};
    bool is_done = search_levels(&walk);
    if (is_done && !folder->is_satisfied && !folder->is_shallow) {
        is_done = search_by_contents(&walk);
    }
    if (failed(&lists)) {
        fail_again(context, lists.status, lists.message);
    }
    context_close(&lists);
    return is_done && !failed(context);
}
