// Mods are tried one at a time, so that a mistake is blamed on the right one.
#include "patcher/session/mods.h"

#include "patcher/front/dropped.h"
#include "patcher/front/os.h"
#include "patcher/front/sources.h"

typedef struct {
    Given *given;
    Strings names; // Of the patches and builds that it has.
    enum { MOD_WAITING, MOD_USED, MOD_REPLACED } state;
} Mod;

typedef LIST(Mod) Mods;

// The names in the mod at `path`, when it is loaded as one of `paths`.
static Strings names_in(Context *context, const char *path, Strings paths) {
    Context scratch;
    context_open(&scratch, os_allocator());
    Strings names = {0};
    Strings files = {0};
    Catalog catalog = {0};
    if (load_tables(&scratch, paths, &catalog, &files)) {
        for (EACH(const Patch, patch, catalog.patches)) {
            if (!patch->is_built_in && is_within_mod(&scratch, patch->source.path, path)) {
                const char *name = format_string(context, "patch %s %s", patch->game, patch->name);
                APPEND(context, names, name);
            }
        }
        for (EACH(const Build, build, catalog.builds)) {
            if (find_source(&catalog, build->place.path, false) &&
                is_within_mod(&scratch, build->place.path, path)) {
                const char *name = format_string(context, "build %s %s", build->game, build->name);
                APPEND(context, names, name);
            }
        }
    }
    context_close(&scratch);
    return names;
}

// Two mods that use one name cannot be used together, and are nearly always two copies of one.
static bool are_copies(const Mod *a, const Mod *b) {
    for (size_t i = 0; i < a->names.count; i++) {
        if (strings_hold(b->names, a->names.items[i])) {
            return true;
        }
    }
    return false;
}

// The first mistake in these mods' tables, or NULL.
static const char *find_mistake(Context *context, Strings paths) {
    Context scratch;
    context_open(&scratch, os_allocator());
    Strings files = {0};
    Catalog catalog = {0};
    const char *mistake = NULL;
    if (!load_tables(&scratch, paths, &catalog, &files)) {
        mistake = scratch.message;
    } else if (catalog.faults.count) {
        mistake = catalog.faults.items[0];
    }
    for (size_t i = 0; !mistake && i < catalog.patches.count; i++) {
        mistake = catalog.patches.items[i].fault;
    }
    if (mistake) {
        mistake = copy_string(context, bytes_of_string(mistake));
    }
    context_close(&scratch);
    return mistake;
}

// The paths of those in use, less the copies of `newer` if that is not NULL.
static Strings used_paths(Context *context, Mods mods, const Mod *newer) {
    Strings paths = {0};
    for (EACH(const Mod, mod, mods)) {
        if (mod->state == MOD_USED && !(newer && are_copies(mod, newer))) {
            APPEND(context, paths, mod->given->path);
        }
    }
    return paths;
}

static void try_mod(Context *context, Mods mods, Mod *mod) {
    // Loaded alone, a patch for another mod's game is not even known by name.
    if (!mod->names.count) {
        Strings all = used_paths(context, mods, NULL);
        APPEND(context, all, mod->given->path);
        mod->names = names_in(context, mod->given->path, all);
    }
    Strings paths = used_paths(context, mods, mod);
    APPEND(context, paths, mod->given->path);
    mod->given->mistake = find_mistake(context, paths);
    if (mod->given->mistake) {
        return;
    }
    for (EACH(Mod, other, mods)) {
        if (other->state == MOD_USED && are_copies(other, mod)) {
            other->state = MOD_REPLACED;
        }
    }
    mod->state = MOD_USED;
}

void load_mods(Session *session, Strings *replaced) {
    Context *context = &session->searched;
    Mods mods = {0};
    for (EACH(Given, given, session->given)) {
        if (given->is_mod) {
            Strings names = names_in(context, given->path, (Strings){&given->path, 1});
            APPEND(context, mods, (Mod){.given = given, .names = names});
        }
    }
    // The second round is for a mod that builds on one that was given after it.
    for (int round = 0; round < 2; round++) {
        for (EACH(Mod, mod, mods)) {
            if (mod->state == MOD_WAITING) {
                try_mod(context, mods, mod);
            }
        }
    }
    for (EACH(const Mod, mod, mods)) {
        if (mod->state == MOD_REPLACED) {
            APPEND(context, *replaced, mod->given->path);
        }
    }
    Strings files = {0};
    load_tables(context, used_paths(context, mods, NULL), &session->catalog, &files);
}
