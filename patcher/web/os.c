// The command line as a WebAssembly module, whose only file is the one that engine.js hands it.
//
// Each command gets a new instance, so memory is never given back.
#include "patcher/cli/os.h"

#define IMPORT(name) __attribute__((import_module("page"), import_name(name)))
#define EXPORT(name) __attribute__((export_name(name)))

enum { WASM_PAGE = 65536 };

IMPORT("print") void page_print(bool is_error, const uint8_t *text, size_t size);
// Negative if there is no such file.
IMPORT("size") double page_size(const char *path);
IMPORT("read") void page_read(uint8_t *contents);
IMPORT("write") void page_write(const uint8_t *contents, size_t size);

EXPORT("allocate") void *web_allocate(size_t size) {
    size_t first = __builtin_wasm_memory_grow(0, size / WASM_PAGE + 1);
    return first == SIZE_MAX ? NULL : (void *)(first * WASM_PAGE);
}

EXPORT("run") int web_run(int argc, char **argv) {
    return cli_main(argc, argv);
}

static void keep(void *memory) {
    (void)memory;
}

Allocator os_allocator(void) {
    return (Allocator){web_allocate, keep};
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
    *kind = found < 0 ? OS_MISSING : OS_FILE;
    *size = found < 0 ? 0 : (uint64_t)found;
    return NULL;
}

const char *os_read(Context *context, const char *path, uint8_t *contents, size_t size) {
    (void)context, (void)path, (void)size;
    page_read(contents);
    return NULL;
}

const char *os_full_path(Context *context, const char *path, const char **full) {
    (void)context;
    *full = path;
    return NULL;
}

const char *os_list(Context *context, const char *folder, Strings *names) {
    (void)context, (void)folder, (void)names;
    return "a page cannot look into directories";
}

const char *os_write(Context *context, const char *folder, const char *path, Bytes contents,
                     bool replace) {
    (void)context, (void)folder, (void)path, (void)replace;
    page_write(contents.data, contents.size);
    return NULL;
}
