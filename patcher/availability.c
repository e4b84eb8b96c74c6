// Tries a patch by itself on a build, and on the game's other builds.
#include "patcher/availability.h"

#include "patcher/link/resolve.h"

// Resolves the patch by itself. After an error, returns what the build lacks if that was the cause.
static const char *try_patch(Context *trial, const Plan *empty, const Patch *patch) {
    Plan plan;
    Program program = {0};
    if (plan_make(trial, empty, (Patches){&patch, 1}, &plan)) {
        resolve(trial, &plan, &program);
    }
    return trial->status == STATUS_USAGE ? program.lacking : NULL;
}

// Whether the patch is for that build: it fits, or fails for another reason than a lack.
static bool is_for_build(Context *context, const Catalog *catalog, const Build *build,
                         const Patch *patch) {
    Context trial;
    context_open(&trial, context->allocator);
    Places places;
    Plan empty = {.catalog = catalog, .build = build, .places = &places};
    bool lacks = read_places(&trial, build, &places) && try_patch(&trial, &empty, patch);
    if (trial.status == STATUS_SYSTEM) {
        fail_again(context, trial.status, trial.message);
    }
    context_close(&trial);
    return !lacks;
}

static bool is_for_another_build(Context *context, const Plan *empty, const Patch *patch) {
    for (EACH(const Build, build, empty->catalog->builds)) {
        if (build != empty->build && patch_serves(patch, build->game) &&
            is_for_build(context, empty->catalog, build, patch)) {
            return true;
        }
    }
    return false;
}

// Our own patches fit all our builds, as a test shows, and finding that out takes time.
static bool is_known_to_fit(const Build *build, const Patch *patch) {
    return patch->is_built_in && build->source.is_built_in && !build->is_former;
}

static bool declares(const Places *places, const char *name) {
    return places && (index_find(places->symbol_names, name) || find_site(places, name));
}

// Whether any build of the game has this name, in its own table or by an `on` line.
static bool is_name_of_a_build(Context *context, const Plan *empty, const char *name) {
    for (EACH(const Build, build, empty->catalog->builds)) {
        Places places;
        if (!strings_equal(build->game, empty->build->game)) {
            continue;
        }
        if (read_places(context, build, &places) && declares(&places, name)) {
            return true;
        }
        for (EACH(const Patch, patch, empty->catalog->patches)) {
            if (!patch->fault && declares(added_places(patch, build), name)) {
                return true;
            }
        }
    }
    return false;
}

Fit check_fit(Context *context, const Plan *empty, const Patch *patch) {
    Fit fit = {0};
    if (is_known_to_fit(empty->build, patch)) {
        return fit;
    }
    Context trial;
    context_open(&trial, context->allocator);
    const char *lack = try_patch(&trial, empty, patch);
    if (lack && is_for_another_build(context, empty, patch)) {
        fit.lack = format_string(context, "%s", lack);
        if (is_name(lack) && !is_name_of_a_build(context, empty, lack)) {
            fit.mistake = copy_string(context, bytes_of_string(trial.message));
        }
    } else if (failed(&trial)) {
        fail_again(context, trial.status, trial.message);
    }
    context_close(&trial);
    return fit;
}

const char *find_missing_name(Context *context, const Plan *empty, const Patch *patch) {
    return check_fit(context, empty, patch).lack;
}
