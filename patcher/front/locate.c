// The system identifies the part of a path that exists, and the rest is followed name by name.
#include "patcher/front/locate.h"

#include "patcher/front/paths.h"
#include "pe/base/buffer.h"

#include <string.h>

typedef struct {
    Context *context;
    Location *location;
    Strings missing; // The names that lead on from `location->nearest`, and do not exist.
} Walk;

static const char *examine(Context *context, const char *path, Location *location) {
    location->nearest = path;
    location->kind = OS_FOLDER;
    return *path ? os_examine(context, path, &location->kind, &location->size) : NULL;
}

// The folder that holds a file or folder. NULL for a root or a drive, which has none.
static const char *parent_of(Context *context, const char *path) {
    size_t size = strlen(path);
    while (size && os_is_separator(path[size - 1])) {
        size--;
    }
    if (!size || path[size] == ':') {
        return NULL;
    }
    return folder_of(context, copy_string(context, bytes_of(path, size)));
}

// Takes names off the end of the path until what is left exists.
static const char *find_existing_part(Context *context, const char *path, Location *location) {
    const char *reason = examine(context, path, location);
    while (!reason && location->kind == OS_MISSING) {
        path = parent_of(context, path);
        reason = path ? examine(context, path, location) : "there is no such drive";
    }
    return reason;
}

// Sets the location's id to that of the place which the walk has reached.
static const char *update_id(const Walk *walk) {
    Location *location = walk->location;
    const char *id = location->nearest;
    // A device or a link that leads nowhere is never written, so its spelling will do.
    if (location->kind != OS_OTHER) {
        const char *reason = os_file_id(walk->context, *id ? id : ".", &id);
        if (reason) {
            return reason;
        }
    }
    Buffer whole = {.context = walk->context};
    buffer_put(&whole, bytes_of_string(id));
    for (size_t i = 0; i < walk->missing.count; i++) {
        buffer_put(&whole, bytes_of_string("/"));
        const char *name = os_plain_name(walk->context, walk->missing.items[i]);
        buffer_put(&whole, bytes_of_string(lower_case(walk->context, name)));
    }
    location->id = copy_string(walk->context, buffer_bytes(&whole));
    return NULL;
}

static const char *follow_name(Walk *walk, const char *name) {
    Location *location = walk->location;
    if (!*name || strings_equal(name, ".")) {
        return NULL;
    }
    if (strings_equal(name, "..") && walk->missing.count) {
        walk->missing.count--;
        return NULL;
    }
    // Even a name below a missing folder is tried here, so that the system can refuse a name that
    // is too long or has a forbidden character.
    Location next = *location;
    const char *reason =
        examine(walk->context, join_path(walk->context, location->nearest, name), &next);
    if (reason) {
        return reason;
    }
    if (walk->missing.count || next.kind == OS_MISSING) {
        APPEND(walk->context, walk->missing, name);
    } else {
        *location = next;
    }
    return NULL;
}

// A separator follows the last name, so that name must be a folder, now or once it is made.
static const char *enter_folder(const Walk *walk) {
    Location *location = walk->location;
    if (location->kind != OS_FOLDER) {
        return "a part of its path is not a folder";
    }
    if (!walk->missing.count) {
        return NULL;
    }
    const char *reason = update_id(walk);
    APPEND(walk->context, location->missing_folders, location->id);
    return reason;
}

static const char *follow_names(Walk *walk, const char *names) {
    while (*names) {
        size_t size = 0;
        while (names[size] && !os_is_separator(names[size])) {
            size++;
        }
        const char *reason = follow_name(walk, copy_string(walk->context, bytes_of(names, size)));
        names += size;
        if (!reason && *names) {
            names++;
            reason = enter_folder(walk);
        }
        if (reason) {
            return reason;
        }
    }
    return NULL;
}

const char *locate(Context *context, const char *path, Location *location) {
    *location = (Location){.id = ""};
    Walk walk = {.context = context, .location = location};
    const char *reason = find_existing_part(context, path, location);
    if (!reason) {
        reason = follow_names(&walk, path + strlen(location->nearest));
    }
    if (!reason) {
        reason = update_id(&walk);
    }
    if (walk.missing.count) {
        location->kind = OS_MISSING;
        location->nearest = join_path(context, location->nearest, "");
    }
    return reason;
}

bool name_same_file(Context *context, const char *a, const char *b) {
    Location first;
    Location second;
    if (locate(context, a, &first) || locate(context, b, &second)) {
        return false;
    }
    return strings_equal(first.id, second.id);
}
