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
    Container container = {search->context, extent, &search->allowance, announce, visit, wants};
    return (Level){container, search, format, path, nesting};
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
    return !entry->has_crc || crc_of(context, entry->contents) == entry->crc ||
           fail_damaged(context, "a checksum is wrong");
}

static Bytes read_head(Context *context, Extent file) {
    return extent_read(context, file, 0,
                       file.size < FORMAT_HEAD_SIZE ? (size_t)file.size : FORMAT_HEAD_SIZE);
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
    bool is_read = format ? format->read && entry.contents.size <= MOST_HELD
                          : is_program(head) && entry.contents.size <= MOST_PROGRAM;
    Bytes whole = is_read ? read_rest(context, entry.contents, head) : (Bytes){0};
    if (is_read) {
        entry.contents = extent_of(whole);
        check_crc(context, &entry);
    }
    if (failed(context)) {
        return NULL;
    }
    size_t before = search->programs;
    if (format) {
        // A large container's checksum costs a pass over all of it, so it must have mattered.
        search->must_stop |=
            enter(level_for(search, entry.contents, format, path, outer->nesting + 1)) &&
            !is_read && search->programs != before && !check_crc(context, &entry);
    } else if (is_read) {
        search->programs++;
        search->must_stop |= !search->searcher->found(search->searcher, path, whole);
    }
    return format;
}

static const char *path_of(const Level *level, const char *name) {
    const char *slash = *level->path && name ? "/" : "";
    return format_string(level->search->context, "%s%s%s", level->path, slash, name ? name : "");
}

// Passes one file's error to the searcher. False if it is an error of the whole search.
static bool settle(Search *search, const char *path, bool is_damaged) {
    Context *context = search->context;
    search->must_stop |= !search->allowance;
    const char *why = search->must_stop ? NULL : take_error(context);
    if (why) {
        search->must_stop = !search->searcher->missed(search->searcher, path, why, is_damaged);
    }
    return !search->must_stop && !failed(context);
}

static bool visit(Container *container, Entry entry) {
    const Level *level = (Level *)container;
    Mark mark = context_mark(container->context);
    const char *path = path_of(level, entry.name);
    const Format *format = look_into(level, entry, path);
    bool goes_on = settle(level->search, path, !format || format->read);
    context_release(container->context, mark);
    return goes_on;
}

static Search start(Searcher *searcher) {
    // Going back in a packed stream unpacks some of it twice.
    return (Search){searcher, searcher->context, .allowance = 2 * MOST_UNPACKED};
}

const Format *examine_file(Context *context, Extent file) {
    Bytes head = read_head(context, file);
    const Format *format = is_program(head) ? NULL : find_format(head);
    return format || is_program(head) || !ends_like_zip(context, file) ? format : zip_format;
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
    bool goes_on = (search->searcher->list(search->searcher, path, &items) ||
                    (depth && settle(search, path, false))) &&
                   announce(&top->container, items.count, 0);
    for (size_t i = 0; goes_on && i < items.count; i++) {
        FolderItem item = items.items[i];
        Mark mark = context_mark(context);
        const char *folder = join_bytes(context, bytes_of_string(path), bytes_of("/", depth > 0));
        FolderFile file = {search->searcher, join_bytes(context, bytes_of_string(folder),
                                                        bytes_of_string(item.name))};
        if (item.is_folder) {
            goes_on = depth == MOST_FOLDER_DEPTH || walk_folder(top, file.path, depth + 1);
        } else if (wants(&top->container, item.name)) {
            goes_on =
                visit(&top->container, (Entry){file.path, .open = open_folder_file, .self = &file});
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
