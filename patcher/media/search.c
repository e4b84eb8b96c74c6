// Looks at each file that a container hands on, and goes into those that are containers themselves.
#include "patcher/media/search.h"

#include "patcher/media/crc.h"

// A container up to this size is read whole, which spares a packed stream from going back.
enum { MOST_HELD = 2 << 20 };

typedef struct {
    Searcher *searcher;
    Context *context;
    uint64_t archived;
    uint64_t listed;
    uint64_t unpacked;
    uint64_t allowance;
    bool must_stop; // The error is not one file's.
    size_t programs;
} Search;

typedef struct {
    Container container;
    Search *search;
    const Format *format; // NULL for a folder.
    const char *path;
    int nesting;
} Level;

static bool refuse_size(Search *search, const char *what) {
    search->must_stop = true;
    return fail(search->context, STATUS_UNSUPPORTED,
                "It is too large to search: %s. Take the game out of it, and use that.", what);
}

static bool announce(Container *container, uint64_t count, uint64_t size) {
    const Level *level = (Level *)container;
    Search *search = level->search;
    bool is_listed = !level->format || level->format->read == read_disc;
    uint64_t *total = is_listed ? &search->listed : &search->archived;
    if (count > (is_listed ? MOST_LISTED : MOST_ARCHIVED) - *total) {
        return refuse_size(search,
                           is_listed ? "over 1,000,000 files" : "over 100,000 packed files");
    }
    if (size > MOST_UNPACKED - search->unpacked) {
        return refuse_size(search, "over 8 GiB when unpacked");
    }
    *total += count;
    search->unpacked += size;
    return !failed(search->context);
}

static bool wants(const Container *container, const char *name) {
    Strings names = ((const Level *)container)->search->searcher->names;
    for (size_t i = 0; i < names.count; i++) {
        if (strings_alike(names.items[i], name)) {
            return true;
        }
    }
    return false;
}

static bool visit(Container *container, Entry entry);

static Level level_for(Search *search, Extent extent, const Format *format, const char *path,
                       int nesting) {
    Container container = {
        .context = search->context,
        .extent = extent,
        .allowance = &search->allowance,
        .announce = announce,
        .visit = visit,
        .wants = wants,
    };
    return (Level){
        .container = container,
        .search = search,
        .format = format,
        .path = path,
        .nesting = nesting,
    };
}

static bool enter(Level level) {
    if (!level.format->read) {
        return fail(level.search->context, STATUS_UNSUPPORTED, "It is %s. %s", level.format->name,
                    level.format->advice);
    }
    if (level.nesting > MOST_NESTING) {
        return fail(level.search->context, STATUS_UNSUPPORTED,
                    "It is %s within three others, which is too deep. Unpack the outer ones first.",
                    level.format->name);
    }
    return level.format->read(&level.container);
}

// Reads on from `head`, since a packed stream goes back only at a price.
static Bytes read_rest(Context *context, Extent file, Bytes head) {
    size_t size = (size_t)file.size;
    uint8_t *whole = allocate_raw(context, size);
    if (!whole || !extent_copy(context, file, head.size, whole + head.size, size - head.size)) {
        return (Bytes){0};
    }
    store_bytes(whole, head);
    return bytes_of(whole, size);
}

static bool check_crc(Context *context, const Entry *entry) {
    if (entry->has_crc && crc_of(context, entry->contents) != entry->crc) {
        return fail_damaged(context, "a checksum is wrong");
    }
    return true;
}

static Bytes read_head(Context *context, Extent file) {
    return extent_read(context, file, 0,
                       file.size < FORMAT_HEAD_SIZE ? (size_t)file.size : FORMAT_HEAD_SIZE);
}

// Whether a file is small enough to be read whole, and of a kind that is worth it.
static bool is_read_whole(const Format *format, Bytes head, uint64_t size) {
    if (format) {
        return format->read && size <= MOST_HELD;
    }
    return is_program(head) && size <= MOST_PROGRAM;
}

// Searches a container that lies inside another.
static void search_inner(Level inner, const Entry *entry, bool is_crc_checked) {
    Search *search = inner.search;
    size_t programs_before = search->programs;
    if (!enter(inner) || is_crc_checked) {
        return;
    }
    // A large container's checksum costs a pass over all of it, so it is checked only if a program
    // came out. That program cannot be taken back, so a wrong sum ends the whole search.
    if (search->programs != programs_before && !check_crc(search->context, entry)) {
        search->must_stop = true;
    }
}

// Returns the entry's format, if it is a container.
static const Format *look_into(const Level *outer, Entry entry, const char *path) {
    Search *search = outer->search;
    Context *context = search->context;
    if (entry.open && !entry.open(entry.self, &entry.contents)) {
        return NULL;
    }
    Bytes head = read_head(context, entry.contents);
    const Format *format = is_program(head) ? NULL : find_format(head);
    bool is_read = is_read_whole(format, head, entry.contents.size);
    Bytes whole = {0};
    if (is_read) {
        whole = read_rest(context, entry.contents, head);
        entry.contents = extent_of(whole);
        check_crc(context, &entry);
    }
    if (failed(context)) {
        return NULL;
    }
    if (format) {
        Level inner = level_for(search, entry.contents, format, path, outer->nesting + 1);
        search_inner(inner, &entry, is_read);
    } else if (is_read) {
        search->programs++;
        if (!search->searcher->found(search->searcher, path, whole)) {
            search->must_stop = true;
        }
    }
    return format;
}

static const char *path_of(const Level *level, const char *name) {
    const char *slash = *level->path && name ? "/" : "";
    return format_string(level->search->context, "%s%s%s", level->path, slash, name ? name : "");
}

// Passes one file's error to the searcher. False if it is an error of the whole search.
static bool pass_on_file_error(Search *search, const char *path, bool is_damaged) {
    Context *context = search->context;
    if (search->must_stop || !search->allowance) {
        search->must_stop = true;
        return false;
    }
    const char *why = take_error(context);
    if (why && !search->searcher->missed(search->searcher, path, why, is_damaged)) {
        search->must_stop = true;
        return false;
    }
    return !failed(context);
}

static bool visit(Container *container, Entry entry) {
    const Level *level = (Level *)container;
    Mark mark = context_mark(container->context);
    const char *path = path_of(level, entry.name);
    const Format *format = look_into(level, entry, path);
    // A format that we can only name fails without being damaged.
    bool error_means_damage = !format || format->read;
    bool goes_on = pass_on_file_error(level->search, path, error_means_damage);
    context_release(container->context, mark);
    return goes_on;
}

static Search start(Searcher *searcher) {
    // Going back in a packed stream unpacks some of it twice.
    return (Search){
        .searcher = searcher, .context = searcher->context, .allowance = 2 * MOST_UNPACKED};
}

const Format *examine_file(Context *context, Extent file) {
    Bytes head = read_head(context, file);
    if (is_program(head)) {
        return NULL;
    }
    const Format *format = find_format(head);
    if (!format && ends_like_zip(context, file)) {
        return zip_format;
    }
    return format;
}

bool search_file(Searcher *searcher, Extent file, const Format *format) {
    Search search = start(searcher);
    return enter(level_for(&search, file, format, "", 1)) && !search.must_stop;
}

typedef struct {
    Searcher *searcher;
    const char *path;
} FolderFile;

static bool open_folder_file(void *self, Extent *contents) {
    const FolderFile *file = self;
    return file->searcher->open(file->searcher, file->path, contents);
}

static bool walk_folder(Level *top, const char *path, int depth) {
    Search *search = top->search;
    Context *context = search->context;
    FolderItems items = {0};
    if (!search->searcher->list(search->searcher, path, &items)) {
        // The search goes on past a subfolder that cannot be read, but not past the top one.
        if (depth == 0 || !pass_on_file_error(search, path, false)) {
            return false;
        }
    }
    const char *prefix = depth == 0 ? "" : join_strings(context, path, "/");
    bool goes_on = announce(&top->container, items.count, 0);
    for (size_t i = 0; goes_on && i < items.count; i++) {
        FolderItem item = items.items[i];
        Mark mark = context_mark(context);
        FolderFile file = {.searcher = search->searcher,
                           .path = join_strings(context, prefix, item.name)};
        if (item.is_folder && depth < MOST_FOLDER_DEPTH) {
            goes_on = walk_folder(top, file.path, depth + 1);
        } else if (!item.is_folder && wants(&top->container, item.name)) {
            goes_on = visit(&top->container,
                            (Entry){.name = file.path, .open = open_folder_file, .self = &file});
        }
        context_release(context, mark);
    }
    return goes_on && !failed(context);
}

bool search_folder(Searcher *searcher) {
    Search search = start(searcher);
    Level top = level_for(&search, (Extent){0}, NULL, "", 0);
    return walk_folder(&top, "", 0);
}
