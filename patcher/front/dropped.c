// Other programs write files that end in .patch too, so one counts only if it reads as a table.
#include "patcher/front/dropped.h"

#include "patcher/front/files.h"
#include "patcher/front/packed_mod.h"
#include "patcher/front/paths.h"

static bool is_patch_table(Context *context, Bytes contents) {
    Patch patch;
    Source source = {.path = "", .contents = contents};
    return !failed(context) && read_patch(context, source, (Stages){0}, &patch) && patch.name;
}

static bool folder_has_table(Context *context, const char *folder, bool goes_down) {
    FolderItems items = {0};
    list_folder(context, folder, &items);
    for (EACH(const FolderItem, item, items)) {
        if (item->is_folder) {
            if (goes_down &&
                folder_has_table(context, join_path(context, folder, item->name), false)) {
                return true;
            }
        } else if (string_ends_like(item->name, ".patch")) {
            Bytes contents;
            if (read_file(context, join_path(context, folder, item->name), &contents) &&
                is_patch_table(context, contents)) {
                return true;
            }
        }
    }
    return false;
}

static bool is_mod(Context *context, const char *path) {
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    if (!examine_input(context, path, true, &kind, &size)) {
        return false;
    }
    if (kind == OS_FOLDER) {
        return folder_has_table(context, path, true);
    }
    if (is_table_name(path)) {
        return true;
    }
    PackedMod *zip = open_packed_mod(context, path, size);
    for (size_t i = 0; zip && i < zip->files.count && !failed(context); i++) {
        const PackedFile *file = &zip->files.items[i];
        if (string_ends_like(file->path, ".patch") &&
            is_patch_table(context, unpack_mod_file(zip, file))) {
            return true;
        }
    }
    return false;
}

Strings find_mods(Context *context, Strings inputs) {
    Strings mods = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        Context scratch;
        context_open(&scratch, context->allocator);
        if (is_mod(&scratch, inputs.items[i])) {
            APPEND(context, mods, inputs.items[i]);
        }
        context_close(&scratch);
    }
    return mods;
}
