// Other programs write files that end in .patch too, so one counts only if it reads as a table.
#include "patcher/front/dropped.h"

#include "patcher/front/files.h"
#include "patcher/front/packed_mod.h"
#include "patcher/front/paths.h"
#include "patcher/tables/catalog_read.h"
#include "patcher/tables/file_names.h"

enum { MOD_DEPTH = 4 };

static bool is_patch_table(Context *context, Bytes contents) {
    Patch patch;
    Source source = {.path = "", .contents = contents};
    return !failed(context) && read_patch(context, source, (Stages){0}, &patch) && patch.name;
}

static bool folder_has_table(Context *context, const char *folder, int depth_left) {
    FolderItems items = {0};
    list_folder(context, folder, &items);
    for (EACH(const FolderItem, item, items)) {
        if (item->is_folder) {
            if (depth_left && item->name[0] != '.' &&
                folder_has_table(context, join_path(context, folder, item->name), depth_left - 1)) {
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

static bool is_mod(Context *context, const Input *input) {
    const char *path = input->path;
    OsKind kind = OS_MISSING;
    uint64_t size = 0;
    if (!examine_input(context, path, true, &kind, &size)) {
        return false;
    }
    if (kind == OS_FOLDER) {
        // A folder of games and downloads is not a mod just because one lies deep inside it.
        return folder_has_table(context, path, input->has_game ? 1 : MOD_DEPTH);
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

Strings mark_mods(Context *context, Inventory *inventory) {
    Strings mods = {0};
    for (EACH(Input, input, inventory->inputs)) {
        bool is_bare_game = input->has_game && !input->kind;
        Context scratch;
        context_open(&scratch, context->allocator);
        input->is_mod = !is_bare_game && !input->is_disc && is_mod(&scratch, input);
        context_close(&scratch);
        if (input->is_mod) {
            APPEND(context, mods, input->path);
        }
    }
    return mods;
}

bool is_within_mod(Context *context, const char *path, const char *mod) {
    const char *table = join_strings(context, with_slashes(context, path), "/");
    const char *start = with_slashes(context, mod);
    if (!string_ends_like(start, "/")) {
        start = join_strings(context, start, "/");
    }
    return bytes_start_with(bytes_of_string(table), bytes_of_string(start));
}

static bool is_in_mod(Context *context, const Patch *patch, const char *mod) {
    return !patch->is_built_in && is_within_mod(context, patch->source.path, mod);
}

static bool is_mod_applied(Context *context, const char *mod, Jobs jobs) {
    for (size_t i = 0; i < jobs.count; i++) {
        for (EACH(const Member, member, jobs.items[i]->patched.chosen.plan.members)) {
            if (is_in_mod(context, member->patch, mod)) {
                return true;
            }
        }
    }
    return false;
}

// A conflict has a note of its own.
static bool is_mod_displaced(Context *context, const Catalog *catalog, const char *mod, Jobs jobs) {
    for (size_t i = 0; i < jobs.count; i++) {
        Strings displaced = jobs.items[i]->patched.chosen.displaced;
        for (size_t j = 0; j < displaced.count; j++) {
            const Patch *patch =
                find_choice(catalog, jobs.items[i]->game->name, displaced.items[j]);
            if (patch && is_in_mod(context, patch, mod)) {
                return true;
            }
        }
    }
    return false;
}

// A mod may have nothing but build tables, or helpers for other mods.
static bool has_choices(Context *context, const Catalog *catalog, const char *mod) {
    for (EACH(const Patch, patch, catalog->patches)) {
        if (!patch->is_helper && is_in_mod(context, patch, mod)) {
            return true;
        }
    }
    return false;
}

const char *explain_unused_mod(Context *context, const Catalog *catalog, const char *mod, Jobs jobs,
                               Strings *offered) {
    *offered = (Strings){0};
    if (is_mod_applied(context, mod, jobs) || is_mod_displaced(context, catalog, mod, jobs) ||
        !has_choices(context, catalog, mod)) {
        return NULL;
    }
    for (size_t i = 0; i < jobs.count; i++) {
        Patches patches = offered_patches(context, catalog, jobs.items[i]);
        for (size_t j = 0; j < patches.count; j++) {
            const Patch *patch = patches.items[j];
            if (is_in_mod(context, patch, mod) && !strings_hold(*offered, patch->name)) {
                APPEND(context, *offered, patch->name);
            }
        }
    }
    return format_string(context, "The mod %s was not used, because none of its patches %s.", mod,
                         offered->count ? "was chosen" : "fits a game that was patched");
}
