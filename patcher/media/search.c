// Looks at each file that a container hands on, and goes into those that are containers themselves.
#include "patcher/media/search.h"

#include "patcher/media/crc.h"
#include "patcher/media/embedded.h"
#include "patcher/media/unpacker.h"

// A container up to this size is read whole, which spares a packed stream from going back.
enum { MOST_HELD = 2 << 20 };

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

bool count_listed(Search *search, uint64_t count) {
    if (count > MOST_LISTED - search->listed) {
        return refuse_size(search, "over 1,000,000 files");
    }
    search->listed += count;
    return !failed(search->context);
}

static bool announce(Container *container, uint64_t count, uint64_t size) {
    const Level *level = (Level *)container;
    Search *search = level->search;
    if (is_disc(level->format)) {
        return count_listed(search, count);
    }
    if (count > MOST_ARCHIVED - search->archived) {
        return refuse_size(search, "over 100,000 packed files");
    }
    if (size > MOST_UNPACKED - search->unpacked) {
        return refuse_size(search, "over 8 GiB when unpacked");
    }
    search->archived += count;
    search->unpacked += size;
    return !failed(search->context);
}

bool is_sought(const Searcher *searcher, const char *name) {
    for (size_t i = 0; i < searcher->names.count; i++) {
        if (strings_alike(searcher->names.items[i], name)) {
            return true;
        }
    }
    return false;
}

static bool wants(const Container *container, const char *name) {
    return is_sought(((const Level *)container)->search->searcher, name);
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

static void take_program(const Level *outer, Bytes program, const char *path) {
    Search *search = outer->search;
    Extent archive;
    const Format *format =
        find_embedded_archive(search->context, extent_of(program), program, &archive);
    search->programs++;
    if (failed(search->context) ||
        !search->searcher->found(search->searcher, path, program, format != NULL)) {
        search->must_stop = true;
    } else if (format) {
        enter(level_for(search, archive, format, path, outer->nesting + 1));
    }
}

// A failed download keeps the name of what it should have been.
static bool is_named_like_download(const char *path) {
    static const char *const endings[] = {".exe", ".ex_", ".dll", ".dl_", ".zip", ".iso"};
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        if (string_ends_like(path, endings[i])) {
            return true;
        }
    }
    return false;
}

// Returns what its error means, if it leaves one.
static Miss look_into(const Level *outer, Entry entry, const char *path) {
    Search *search = outer->search;
    Context *context = search->context;
    if (entry.open && !entry.open(entry.self, &entry.contents)) {
        return MISS_DAMAGED;
    }
    Bytes head = read_head(context, entry.contents);
    const Format *format = is_program(head) ? NULL : find_format_of(context, entry.contents, head);
    bool is_read = is_read_whole(format, head, entry.contents.size);
    if (!spend_allowance(context, &search->allowance, is_read ? entry.contents.size : head.size)) {
        return MISS_DAMAGED;
    }
    Bytes whole = {0};
    if (is_read) {
        whole = read_rest(context, entry.contents, head);
        entry.contents = extent_of(whole);
        check_crc(context, &entry);
    }
    if (failed(context)) {
        return MISS_DAMAGED;
    }
    if (format) {
        search_inner(level_for(search, entry.contents, format, path, outer->nesting + 1), &entry,
                     is_read);
        return format->read ? MISS_DAMAGED : MISS_CLOSED;
    }
    if (is_read) {
        take_program(outer, whole, path);
    } else if (is_program(head)) {
        fail(context, STATUS_UNSUPPORTED,
             "It is a program of over 32 MiB, which is too large to look into here. Give that file "
             "by itself.");
    } else if (is_named_like_download(path)) {
        fail(context, STATUS_UNSUPPORTED, "%s", explain_other_file(head));
        return MISS_OTHER;
    }
    return MISS_CLOSED;
}

// An archive does not say which code page a name is in. So unless a name is UTF-8, only its ASCII
// characters are kept, and each other byte becomes a question mark.
static const char *readable_name(Context *context, const char *name) {
    bool is_utf8 = true;
    for (Bytes rest = bytes_of_string(name); rest.size;) {
        is_utf8 &= utf8_take(&rest) != REPLACEMENT_CHARACTER;
    }
    size_t size = strlen(name);
    char *readable = is_utf8 ? NULL : allocate(context, size + 1, 1);
    for (size_t i = 0; readable && i < size; i++) {
        readable[i] = (char)((uint8_t)name[i] < 0x80 ? name[i] : '?');
    }
    return readable ? readable : name;
}

static const char *path_of(const Level *level, const char *name) {
    Context *context = level->search->context;
    const char *slash = *level->path && name ? "/" : "";
    return format_string(context, "%s%s%s", level->path, slash,
                         name ? readable_name(context, name) : "");
}

bool pass_on_file_error(Search *search, const char *path, Miss miss) {
    Context *context = search->context;
    if (search->must_stop || !search->allowance) {
        search->must_stop = true;
        return false;
    }
    const char *why = take_error(context);
    if (why && !search->searcher->missed(search->searcher, path, why, miss)) {
        search->must_stop = true;
        return false;
    }
    return !failed(context);
}

static bool visit(Container *container, Entry entry) {
    const Level *level = (Level *)container;
    Search *search = level->search;
    Mark mark = context_mark(container->context);
    const char *path = path_of(level, entry.name);
    if (!search->searcher->reaches(search->searcher, path)) {
        search->must_stop = true;
    }
    bool goes_on =
        !search->must_stop && pass_on_file_error(search, path, look_into(level, entry, path));
    context_release(container->context, mark);
    return goes_on;
}

bool search_entry(Search *search, Entry entry) {
    Level folder = level_for(search, (Extent){0}, NULL, "", 0);
    return visit(&folder.container, entry);
}

Search start_search(Searcher *searcher) {
    // A byte counts when it is unpacked and when it is read, and going back in a stream repeats
    // some.
    return (Search){
        .searcher = searcher, .context = searcher->context, .allowance = 3 * MOST_UNPACKED};
}

const Format *examine_file(Context *context, Extent file) {
    Bytes head = read_head(context, file);
    if (is_program(head)) {
        return NULL;
    }
    const Format *format = find_format_of(context, file, head);
    if (!format && ends_like_zip(context, file)) {
        return zip_format;
    }
    return format;
}

bool search_file(Searcher *searcher, Extent file, const Format *format) {
    Search search = start_search(searcher);
    return enter(level_for(&search, file, format, "", 1)) && !search.must_stop;
}
