// The rules for input and output files, the same on every system.
#include "patcher/front/files.h"

#include "patcher/front/paths.h"
#include "patcher/record/record.h"

#include <string.h>

static const char *describe(OsKind kind) {
    return kind == OS_MISSING  ? "there is no such file"
           : kind == OS_FOLDER ? "it is a directory"
                               : "it is not a regular file";
}

bool examine_input(Context *context, const char *path, bool may_be_folder, OsKind *kind,
                   uint64_t *size) {
    *kind = OS_MISSING;
    const char *reason = os_examine(context, path, kind, size);
    if (reason || (*kind != OS_FILE && !(may_be_folder && *kind == OS_FOLDER))) {
        return fail(context, STATUS_SYSTEM, "cannot read %s: %s. Check the path.", path,
                    reason ? reason : describe(*kind));
    }
    return !failed(context);
}

static bool read_examined(Context *context, const char *path, uint64_t size, Bytes *contents) {
    uint8_t *data = allocate_raw(context, (size_t)size);
    const char *reason = data ? os_read(context, path, 0, data, (size_t)size) : NULL;
    *contents = bytes_of(data, (size_t)size);
    return reason ? fail(context, STATUS_SYSTEM, "cannot read %s: %s.", path, reason)
                  : !failed(context);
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
        fail(file->context, STATUS_UNSUPPORTED, "It cannot be read: %s.", reason);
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

bool check_room(Context *context, const char *path, Bytes contents, Room *room) {
    // Such a file could not be read back to be reverted.
    if (contents.size > MOST_INPUT) {
        return fail(context, STATUS_USAGE,
                    "%s would be over 256 MiB, which is too large to revert.", path);
    }
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    const char *reason = os_examine(context, path, &kind, &size);
    if (reason || kind == OS_FOLDER || kind == OS_OTHER) {
        return fail(context, STATUS_SYSTEM, "cannot write %s: %s.", path,
                    reason ? reason : describe(kind));
    }
    Bytes existing = {0};
    if (kind == OS_FILE && size == contents.size) {
        read_examined(context, path, size, &existing);
    }
    *room = kind == OS_FILE ? ROOM_TAKEN : ROOM_FREE;
    if (!failed(context) && bytes_equal(existing, contents)) {
        *room = ROOM_SAME;
    }
    return !failed(context);
}

bool fail_taken(Context *context, const char *path) {
    // Not being able to read it is no further error.
    Context aside;
    context_open(&aside, context->allocator);
    Bytes file = {0};
    Record record;
    if (read_file(&aside, path, &file) && record_read(&aside, file, &record) &&
        record.state == RECORD_INTACT) {
        fail(context, STATUS_SYSTEM, "%s exists: patcher made it earlier, with %s.", path,
             list_strings(&aside, record.label.patches));
    }
    context_close(&aside);
    return fail(context, STATUS_SYSTEM, "%s exists, with other contents.", path);
}

bool make_folder(Context *context, const char *folder) {
    const char *reason = NULL;
    for (size_t i = 0; folder[i] && !failed(context); i++) {
        // Only the last one's error counts, since those above may be a drive or a server.
        if (os_is_separator(folder[i])) {
            reason = os_make_folder(context, copy_string(context, bytes_of(folder, i + 1)));
        }
    }
    return reason ? fail(context, STATUS_SYSTEM, "cannot make the folder %s: %s.", folder, reason)
                  : !failed(context);
}

bool write_file(Context *context, const char *path, Bytes contents, bool force) {
    Room room = ROOM_FREE;
    if (!check_room(context, path, contents, &room) || room == ROOM_SAME) {
        return !failed(context);
    }
    if (room == ROOM_TAKEN && !force) {
        return fail_taken(context, path);
    }
    const char *folder = folder_of(context, path);
    const char *reason = failed(context) ? NULL : os_write(context, folder, path, contents, force);
    // Another run may have written the same file meanwhile.
    if (reason && check_room(context, path, contents, &room) && room != ROOM_SAME) {
        fail(context, STATUS_SYSTEM, "cannot write %s: %s. Nothing has changed there.", path,
             reason);
    }
    return !failed(context);
}
