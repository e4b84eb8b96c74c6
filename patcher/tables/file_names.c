// A table may have been written on any system, so the rules of Windows apply everywhere.
#include "patcher/tables/file_names.h"
#include "pe/base/buffer.h"

const char *with_slashes(Context *context, const char *path) {
    Buffer out = {.context = context};
    while (path[0] == '.' && (path[1] == '/' || path[1] == '\\')) {
        path += 2;
    }
    for (; *path; path++) {
        buffer_put(&out, bytes_of(*path == '\\' ? "/" : path, 1));
    }
    return copy_string(context, buffer_bytes(&out));
}

// Windows drops the spaces and dots at the end of a name.
bool leaves_folder(const char *path) {
    bool is_all_dots = true;
    for (;; path++) {
        bool is_end = *path == '/' || !*path;
        if (*path == ':' || *path == '\\' || (is_end && is_all_dots)) {
            return true;
        }
        if (!*path) {
            return false;
        }
        is_all_dots = is_end || (is_all_dots && (*path == '.' || *path == ' '));
    }
}

const char *take_file(Lexer *lexer) {
    const char *path = with_slashes(lexer->context, take_text(lexer, "a file"));
    if (leaves_folder(path)) {
        fail_at(lexer->context, lexer->place,
                "a mod may not use a file outside its own folder. Put the file beside this table, "
                "or in a folder there");
    }
    return path;
}
