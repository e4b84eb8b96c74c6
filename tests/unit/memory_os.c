// The system in memory.
#include "tests/unit/memory_os.h"

#include "patcher/front/paths.h"
#include "patcher/front/sources.h"
#include "pe/base/buffer.h"

#include <stdlib.h>
#include <string.h>

// No tables are built in here; tests bring theirs with --patches.
const Sources built_in_tables;
const Sources built_in_objects;

#define KIT_FILE(path, text) \
    { path, {(const uint8_t *)(text), sizeof(text) - 1}, true }
static Source kit[] = {
    KIT_FILE("samples/starter/starter.patch", "game winmine\npatch starter"),
    KIT_FILE("patches/compile.sh", "script"),
    KIT_FILE("patches/common/payload.h", "starter"),
    KIT_FILE("patches/toy/toy.h", "toy"),
    KIT_FILE("patches/other/other.h", "other"),
};
const Sources kit_sources = {kit, COUNT_OF(kit)};

typedef struct {
    const char *path;
    Bytes contents;
    OsKind kind;
    uint64_t size;
} File;

static Context *store;
static LIST(File) files;
static Buffer streams[2];
static long calls;
static long failing;
static long leaks;
static uint64_t bytes_read;

static bool fails(void) {
    return ++calls == failing;
}

static bool is_locked(const char *path) {
    return strstr(path, "locked");
}

static const char *without_dot(const char *path) {
    return strncmp(path, "./", 2) == 0 ? path + 2 : path;
}

static File *find(const char *path) {
    Bytes name = bytes_of_string(without_dot(path));
    if (string_ends_like(path, "~")) {
        name.size--;
    }
    for (EACH(File, file, files)) {
        if (bytes_equal(bytes_of_string(file->path), name)) {
            return file;
        }
    }
    return NULL;
}

void memory_reset(Context *context) {
    store = context;
    files.items = NULL;
    files.count = 0;
}

void memory_put_text(const char *path, const char *text) {
    memory_put(path, bytes_of_string(text));
}

void memory_fake(const char *path, OsKind kind, uint64_t size) {
    if (!find(path)) {
        APPEND(store, files, (File){.path = copy_string(store, bytes_of_string(path))});
    }
    find(path)->kind = kind;
    find(path)->size = size;
}

void memory_put(const char *path, Bytes contents) {
    memory_fake(path, OS_FILE, contents.size);
    find(path)->contents = bytes_of(copy_string(store, contents), contents.size);
}

void memory_remove(const char *path) {
    File *file = find(path);
    if (file) {
        files.count--;
        *file = files.items[files.count];
    }
}

Bytes memory_get(const char *path) {
    return find(path) ? find(path)->contents : (Bytes){0};
}

size_t memory_file_count(void) {
    return files.count;
}

long memory_leaks(void) {
    return leaks;
}

long memory_fail_call(long failing_call) {
    long made = calls;
    calls = 0;
    failing = failing_call;
    return made;
}

Run memory_run(const char *words, long failing_call) {
    char line[512];
    char *arguments[32] = {"patcher"};
    int count = 1;
    strcpy(line, words);
    for (char *word = strtok(line, " "); word; word = strtok(NULL, " ")) {
        arguments[count++] = word;
    }
    streams[0] = streams[1] = (Buffer){.context = store};
    bytes_read = 0;
    memory_fail_call(failing_call);
    Run run = {.status = cli_main(count, arguments)};
    run.calls = memory_fail_call(0);
    run.bytes_read = bytes_read;
    run.out = copy_string(store, buffer_bytes(&streams[0]));
    run.errors = copy_string(store, buffer_bytes(&streams[1]));
    return run;
}

static void *counted_allocate(size_t size) {
    void *memory = fails() ? NULL : malloc(size);
    leaks += memory != NULL;
    return memory;
}

static void counted_release(void *memory) {
    leaks--;
    free(memory);
}

Allocator os_allocator(void) {
    return (Allocator){counted_allocate, counted_release};
}

bool os_is_separator(char c) {
    return c == '/';
}

bool os_print(bool is_error, Bytes text) {
    bool works = !fails();
    buffer_put(&streams[is_error], works ? text : (Bytes){0});
    return works;
}

// What follows `folder` in the path, or NULL if it lies elsewhere.
static const char *within(const char *path, const char *folder) {
    folder = without_dot(folder);
    size_t size = strlen(folder);
    size -= size && folder[size - 1] == '/';
    if (strings_equal(folder, ".")) {
        return path;
    }
    return strncmp(path, folder, size) == 0 && path[size] == '/' ? path + size + 1 : NULL;
}

const char *os_examine(Context *context, const char *path, OsKind *kind, uint64_t *size) {
    (void)context;
    *kind = find(path) ? find(path)->kind : OS_MISSING;
    *size = find(path) ? find(path)->size : 0;
    for (EACH(const File, file, files)) {
        *kind = within(file->path, path) ? OS_FOLDER : *kind;
    }
    return fails() ? "injected" : NULL;
}

const char *os_read(Context *context, const char *path, uint64_t offset, uint8_t *out,
                    size_t size) {
    (void)context;
    memset(out, 0, size);
    store_bytes(out, bytes_limit(bytes_from(memory_get(path), offset), size));
    bytes_read += size;
    return fails() || is_locked(path) ? "injected" : NULL;
}

const char *os_full_path(Context *context, const char *path, const char **full) {
    Bytes name = bytes_of_string(without_dot(path));
    name.size -= strings_equal(path, ".") || string_ends_like(path, "/.");
    name.size -= bytes_u8(name, name.size - 1) == '/';
    *full = join_bytes(context, bytes_of_string(strstr(path, "link") ? "/elsewhere/" : "/"), name);
    return fails() ? "injected" : NULL;
}

const char *os_file_id(Context *context, const char *path, const char **id) {
    path = find(path) ? find(path)->path : without_dot(path);
    *id = *path && !strings_equal(path, ".") ? join_path(context, path, "") : "./";
    return fails() ? "injected" : NULL;
}

const char *os_plain_name(Context *context, const char *name) {
    (void)context;
    return name;
}

const char *os_list(Context *context, const char *folder, FolderItems *items) {
    Strings names = {0};
    for (EACH(const File, file, files)) {
        const char *rest = within(file->path, folder);
        const char *name = rest ? copy_string(context, bytes_of(rest, strcspn(rest, "/"))) : NULL;
        if (name && !strings_hold(names, name)) {
            APPEND(context, names, name);
            APPEND(context, *items, (FolderItem){.name = name, .is_folder = strchr(rest, '/')});
        }
    }
    return fails() || is_locked(folder) ? "injected" : names.count ? NULL : "no such directory";
}

const char *os_may_write(Context *context, const char *folder) {
    (void)context;
    return strstr(folder, "read-only") ? "it is read-only" : NULL;
}

const char *os_make_folder(Context *context, const char *folder) {
    (void)context;
    return fails() || is_locked(folder) ? "injected" : NULL;
}

const char *os_write(Context *context, const char *folder, const char *path, Bytes contents,
                     bool replace) {
    (void)context;
    (void)folder;
    if (fails() || (find(path) && !replace) || strstr(path, "full")) {
        return "injected";
    }
    memory_put(path, contents);
    return NULL;
}
