// The rules for input and output files, the same on every system.
#include "patcher/cli/files.h"

#include "patcher/cli/os.h"

enum { MOST_INPUT = 256 << 20 };

static const char *describe(OsKind kind) {
    return kind == OS_MISSING  ? "there is no such file"
           : kind == OS_FOLDER ? "it is a directory"
                               : "it is not a regular file";
}

static bool read_examined(Context *context, const char *path, uint64_t size, Bytes *contents) {
    uint8_t *data = allocate_raw(context, (size_t)size);
    const char *reason = data ? os_read(context, path, data, (size_t)size) : NULL;
    *contents = bytes_of(data, (size_t)size);
    return reason ? fail(context, STATUS_SYSTEM, "cannot read %s: %s.", path, reason)
                  : !failed(context);
}

bool read_file(Context *context, const char *path, Bytes *contents) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    const char *reason = os_examine(context, path, &kind, &size);
    if (reason || kind != OS_FILE) {
        return fail(context, STATUS_SYSTEM, "cannot read %s: %s. Check the path.", path,
                    reason ? reason : describe(kind));
    }
    if (size > MOST_INPUT) {
        return fail(
            context, STATUS_UNSUPPORTED,
            "%s is not supported. It is too large: over 256 MiB. Give the game's own .exe file.",
            path);
    }
    return read_examined(context, path, size, contents);
}

bool write_file(Context *context, const char *path, Bytes contents, bool force) {
    // Such a file could not be read back to be reverted.
    if (contents.size > MOST_INPUT) {
        return fail(context, STATUS_USAGE,
                    "%s would be over 256 MiB, which is too large to revert.", path);
    }
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    const char *reason = os_examine(context, path, &kind, &size);
    if (reason || kind == OS_FOLDER || kind == OS_OTHER) {
        return fail(context, STATUS_SYSTEM, "cannot write %s: %s. Name a file with -o.", path,
                    reason ? reason : describe(kind));
    }
    Bytes existing = {0};
    if (kind == OS_FILE && size == contents.size &&
        !read_examined(context, path, size, &existing)) {
        return false;
    }
    if (bytes_equal(existing, contents)) {
        return true;
    }
    if (kind == OS_FILE && !force) {
        return fail(context, STATUS_SYSTEM,
                    "%s exists, with other contents. Choose another name with -o, or replace it "
                    "with --force.",
                    path);
    }
    const char *folder = folder_of(context, path);
    reason = failed(context) ? NULL : os_write(context, folder, path, contents, force);
    return reason ? fail(context, STATUS_SYSTEM,
                         "cannot write %s: %s. Nothing has changed; try another place with -o.",
                         path, reason)
                  : !failed(context);
}

const char *name_of(const char *path) {
    const char *name = path;
    for (; *path; path++) {
        name = os_is_separator(*path) ? path + 1 : name;
    }
    return name;
}

const char *folder_of(Context *context, const char *path) {
    return copy_string(context, bytes_of(path, (size_t)(name_of(path) - path)));
}

bool looks_like_installer(const char *name) {
    return string_holds_like(name, "patch") || string_holds_like(name, "setup") ||
           string_holds_like(name, "install") || string_holds_like(name, "update");
}

const char *default_output(Context *context, const char *input, const char *game,
                           const char *suffix) {
    const char *name = name_of(input);
    Bytes stem = bytes_of_string(name);
    stem.size -= string_ends_like(name, ".exe") ? 4 : 0;
    if (looks_like_installer(name)) {
        // The game's name may come from an undo record, so it must not be able to leave the folder.
        stem = bytes_of_string(looks_like_installer(game) || name_of(game) != game ? "game" : game);
    }
    const char *ending =
        format_string(context, "_%s.exe", looks_like_installer(suffix) ? "plus" : suffix);
    return join_bytes(context, bytes_of_string(folder_of(context, input)),
                      bytes_of_string(join_bytes(context, stem, bytes_of_string(ending))));
}

bool has_neighbour(Context *context, const char *path, const char *name) {
    const char *folder = folder_of(context, path);
    Strings names = {0};
    os_list(context, *folder ? folder : ".", &names);
    for (size_t i = 0; i < names.count; i++) {
        if (strings_alike(names.items[i], name)) {
            return true;
        }
    }
    return false;
}
