// The system of the WebAssembly module, whose files are those that worker.js has.
#include "patcher/front/os.h"
#include "patcher/web/wasm.h"

#define BROWSER_REFUSES "the browser is not allowed to"

enum { WASM_PAGE = 65536, NO_FILE = -1, A_FOLDER = -2, UNREADABLE = -3, LONGEST_NAME = 1024 };

IMPORT("print") void page_print(bool is_error, const uint8_t *text, size_t size);
// Or NO_FILE, A_FOLDER or UNREADABLE.
IMPORT("size") double page_size(const char *path);
IMPORT("read") bool page_read(const char *path, double offset, uint8_t *out, size_t size);
// Stores the name of a folder's item, and returns its size as page_size does.
IMPORT("item") double page_item(const char *folder, size_t index, char *name, size_t room);
IMPORT("write") void page_write(const char *path, const uint8_t *contents, size_t size);

// A module's memory only grows, so a search's blocks are kept for use again, by number of pages.
typedef struct Block {
    _Alignas(16) size_t pages;
    struct Block *next;
} Block;

static Block *spare;

EXPORT("allocate") void *web_allocate(size_t size) {
    // The size is taken apart first, so that adding the header cannot overflow.
    size_t rest = size % WASM_PAGE + sizeof(Block);
    size_t pages = size / WASM_PAGE + (rest > WASM_PAGE ? 2 : 1);
    for (Block **link = &spare; *link; link = &(*link)->next) {
        Block *block = *link;
        if (block->pages >= pages && block->pages <= 2 * pages) {
            *link = block->next;
            return block + 1;
        }
    }
    size_t first = __builtin_wasm_memory_grow(0, pages);
    if (first == SIZE_MAX) {
        return NULL;
    }
    Block *block = (Block *)(first * WASM_PAGE);
    block->pages = pages;
    return block + 1;
}

EXPORT("release") void web_release(void *memory) {
    Block *block = (Block *)memory - 1;
    block->next = spare;
    spare = block;
}

Allocator os_allocator(void) {
    return (Allocator){web_allocate, web_release};
}

bool os_is_separator(char c) {
    return c == '/';
}

bool os_print(bool is_error, Bytes text) {
    page_print(is_error, text.data, text.size);
    return true;
}

const char *os_examine(Context *context, const char *path, OsKind *kind, uint64_t *size) {
    (void)context;
    double found = page_size(path);
    *size = 0;
    if (found == UNREADABLE) {
        return BROWSER_REFUSES;
    }
    if (found == NO_FILE) {
        *kind = OS_MISSING;
    } else if (found == A_FOLDER) {
        *kind = OS_FOLDER;
    } else {
        *kind = OS_FILE;
        *size = (uint64_t)found;
    }
    return NULL;
}

const char *os_read(Context *context, const char *path, uint64_t offset, uint8_t *out,
                    size_t size) {
    (void)context;
    return page_read(path, (double)offset, out, size)
               ? NULL
               : "it has been moved or changed, or another program holds it. Choose it again";
}

const char *os_full_path(Context *context, const char *path, const char **full) {
    Bytes name = bytes_of_string(path);
    if (strings_equal(path, ".") || string_ends_like(path, "/.")) {
        name.size--;
    }
    *full = join_bytes(context, bytes_of_string("/"), name);
    return NULL;
}

// The page has no links, and gives each file one path.
const char *os_file_id(Context *context, const char *path, const char **id) {
    Bytes name = bytes_of_string(path);
    if (string_ends_like(path, "/")) {
        name.size--;
    }
    *id = copy_string(context, name);
    return NULL;
}

const char *os_plain_name(Context *context, const char *name) {
    (void)context;
    return name;
}

const char *os_list(Context *context, const char *folder, FolderItems *items) {
    if (page_size(folder) == UNREADABLE) {
        return BROWSER_REFUSES;
    }
    char name[LONGEST_NAME];
    for (size_t i = 0;; i++) {
        double size = page_item(folder, i, name, sizeof name);
        if (size == NO_FILE) {
            return NULL;
        }
        FolderItem item = {.name = copy_string(context, bytes_of_string(name)),
                           .is_folder = size == A_FOLDER,
                           .is_unknown = size == UNREADABLE};
        APPEND(context, *items, item);
    }
}

const char *os_may_write(Context *context, const char *folder) {
    (void)context, (void)folder;
    return NULL;
}

const char *os_make_folder(Context *context, const char *folder) {
    (void)context, (void)folder;
    return NULL;
}

const char *os_write(Context *context, const char *folder, const char *path, Bytes contents,
                     bool replace) {
    (void)context, (void)folder, (void)replace;
    page_write(path, contents.data, contents.size);
    return NULL;
}
