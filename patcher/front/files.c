// The rules for input files, which are the same on every system.
#include "patcher/front/files.h"

#include "patcher/front/paths.h"

#include <string.h>

const char *why_no_regular_file(OsKind kind) {
    if (kind == OS_MISSING) {
        return "there is no such file";
    }
    return kind == OS_FOLDER ? "it is a directory" : "it is not a regular file";
}

bool examine_input(Context *context, const char *path, bool may_be_folder, OsKind *kind,
                   uint64_t *size) {
    *kind = OS_MISSING;
    const char *reason = os_examine(context, path, kind, size);
    if (reason || (*kind != OS_FILE && !(may_be_folder && *kind == OS_FOLDER))) {
        return fail(context, STATUS_SYSTEM, "cannot read %s: %s. Check the path.", path,
                    reason ? reason : why_no_regular_file(*kind));
    }
    return !failed(context);
}

static bool read_examined(Context *context, const char *path, uint64_t size, Bytes *contents) {
    uint8_t *data = allocate_raw(context, (size_t)size);
    const char *reason = data ? os_read(context, path, 0, data, (size_t)size) : NULL;
    *contents = bytes_of(data, (size_t)size);
    if (reason) {
        return fail(context, STATUS_SYSTEM, "cannot read %s: %s.", path, reason);
    }
    return !failed(context);
}

bool read_file(Context *context, const char *path, Bytes *contents) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    if (!examine_input(context, path, false, &kind, &size)) {
        return false;
    }
    if (size > MOST_INPUT) {
        return fail(
            context, STATUS_UNSUPPORTED,
            "%s is not supported. It is too large: over 256 MiB. Give the game's own .exe file.",
            path);
    }
    return read_examined(context, path, size, contents);
}

bool fail_unreadable(Context *context, const char *reason) {
    return fail(context, STATUS_UNSUPPORTED,
                "It cannot be read: %s. Make it readable, or use another copy.", reason);
}

// Readers ask for a few bytes at a time, so the system is asked for more.
typedef struct {
    Device device;
    Context *context;
    const char *path;
    uint64_t size;
    bool is_member;
    uint64_t held_at;
    Bytes held;
    uint8_t storage[32 << 10];
} OpenFile;

static bool read_range(const OpenFile *file, uint64_t offset, uint8_t *out, size_t size) {
    Mark mark = context_mark(file->context);
    const char *reason = os_read(file->context, file->path, offset, out, size);
    if (reason && file->is_member) {
        fail_unreadable(file->context, reason);
    } else if (reason) {
        fail(file->context, STATUS_SYSTEM, "cannot read %s: %s.", file->path, reason);
    }
    context_release(file->context, mark);
    return !failed(file->context);
}

static bool read_open_file(Device *device, uint64_t offset, uint8_t *out, size_t size) {
    OpenFile *file = (OpenFile *)device;
    if (size >= sizeof file->storage) {
        return read_range(file, offset, out, size);
    }
    if (offset < file->held_at || !bytes_has(file->held, offset - file->held_at, size)) {
        Bytes next =
            bytes_limit(bytes_of(file->storage, sizeof file->storage), file->size - offset);
        file->held = (Bytes){0};
        if (!read_range(file, offset, file->storage, next.size)) {
            return false;
        }
        file->held_at = offset;
        file->held = next;
    }
    store_bytes(out, bytes_slice(file->held, offset - file->held_at, size));
    return true;
}

Extent open_file(Context *context, const char *path, uint64_t size, bool is_member) {
    OpenFile *file = allocate(context, 1, sizeof *file);
    if (!file) {
        return (Extent){0};
    }
    file->device.read = read_open_file;
    file->context = context;
    file->path = path;
    file->size = size;
    file->is_member = is_member;
    return (Extent){.device = &file->device, .size = size};
}

static bool named_earlier(const void *a, const void *b) {
    return strcmp(((const FolderItem *)a)->name, ((const FolderItem *)b)->name) < 0;
}

const char *list_folder(Context *context, const char *folder, FolderItems *items) {
    FolderItems all = {0};
    const char *reason = os_list(context, *folder ? folder : ".", &all);
    for (EACH(const FolderItem, item, all)) {
        if (!reason && !strings_equal(item->name, ".") && !strings_equal(item->name, "..")) {
            APPEND(context, *items, *item);
        }
    }
    SORT(context, *items, named_earlier);
    return reason;
}

const char *find_neighbour(Context *context, const char *folder, const char *name) {
    FolderItems items = {0};
    list_folder(context, folder, &items);
    const char *found = NULL;
    for (EACH(const FolderItem, item, items)) {
        if (strings_equal(item->name, name) || (!found && strings_alike(item->name, name))) {
            found = item->name;
        }
    }
    return found ? join_path(context, folder, found) : NULL;
}
