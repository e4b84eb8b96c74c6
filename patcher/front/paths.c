// Paths as text. Nothing here looks at the system's files.
#include "patcher/front/paths.h"

#include "patcher/front/os.h"

const char *name_of(const char *path) {
    const char *name = path;
    for (; *path; path++) {
        if (os_is_separator(*path)) {
            name = path + 1;
        }
    }
    return name;
}

const char *folder_of(Context *context, const char *path) {
    return copy_string(context, bytes_of(path, (size_t)(name_of(path) - path)));
}

const char *join_path(Context *context, const char *folder, const char *name) {
    const char *separator = os_is_separator('\\') ? "\\" : "/";
    return join_strings(context,
                        *name_of(folder) ? join_strings(context, folder, separator) : folder, name);
}

bool looks_like_installer(const char *name) {
    return string_holds_like(name, "patch") || string_holds_like(name, "setup") ||
           string_holds_like(name, "install") || string_holds_like(name, "update");
}

// From the last dot, or "".
static const char *extension_of(const char *name) {
    const char *dot = NULL;
    for (; *name; name++) {
        if (*name == '.') {
            dot = name;
        }
    }
    return dot ? dot : name;
}

const char *output_name(Context *context, const char *name, const char *game, const char *suffix,
                        bool is_dll) {
    const char *extension = extension_of(name);
    Bytes stem = bytes_of_string(name);
    if (is_dll || strings_alike(extension, ".exe")) {
        stem.size = (size_t)(extension - name);
    }
    if (!is_dll || !*extension) {
        extension = is_dll ? ".dll" : ".exe";
    }
    if (looks_like_installer(name) || !*name) {
        // The game's name may come from an undo record, so it must not be able to leave the folder.
        stem = bytes_of_string(looks_like_installer(game) || name_of(game) != game ? "game" : game);
    }
    const char *ending = join_strings(context, "_", looks_like_installer(suffix) ? "plus" : suffix);
    return join_bytes(context, stem, bytes_of_string(join_strings(context, ending, extension)));
}

const char *numbered_path(Context *context, const char *path, unsigned number) {
    const char *extension = extension_of(name_of(path));
    const char *ending = join_strings(context, format_string(context, "_%u", number), extension);
    return join_bytes(context, bytes_of(path, (size_t)(extension - path)), bytes_of_string(ending));
}

static const char *without_number(Context *context, const char *stem) {
    size_t size = strlen(stem);
    size_t start = size;
    while (start && stem[start - 1] >= '0' && stem[start - 1] <= '9') {
        start--;
    }
    bool has_number = start && start < size && stem[start - 1] == '_';
    return has_number ? copy_string(context, bytes_of(stem, start - 1)) : stem;
}

static bool drop_suffix(Context *context, const char **stem, const char *suffix) {
    const char *ending = join_strings(context, "_", suffix);
    const char *name = string_ends_like(*stem, ending) ? *stem : without_number(context, *stem);
    Bytes whole = bytes_of_string(name);
    size_t size = bytes_of_string(ending).size;
    bool has_it = !failed(context) && whole.size > size && string_ends_like(name, ending);
    if (has_it) {
        *stem = copy_string(context, bytes_limit(whole, whole.size - size));
    }
    return has_it;
}

const char *without_suffixes(Context *context, const Catalog *catalog, const char *name) {
    const char *extension = extension_of(name);
    const char *stem = copy_string(context, bytes_of(name, (size_t)(extension - name)));
    for (bool has_dropped = true; has_dropped;) {
        has_dropped =
            drop_suffix(context, &stem, "plus") || drop_suffix(context, &stem, "original");
        for (EACH(const Patch, patch, catalog->patches)) {
            if (patch->suffix && drop_suffix(context, &stem, patch->suffix)) {
                has_dropped = true;
            }
        }
    }
    return join_strings(context, stem, extension);
}
