// Applies --with, --without, --only and --all, and tries patches on builds.
#include "patcher/choose.h"

#include "patcher/link/resolve.h"

// Resolves one patch in a context of its own, which the caller closes.
static Program try_patch(Context *trial, const Context *context, const Catalog *catalog,
                         const Build *build, const Patch *patch) {
    const char *name = patch->name;
    Plan plan;
    Program program = {0};
    context_open(trial, context->allocator);
    if (plan_make(trial, catalog, build, (Strings){&name, 1}, &plan)) {
        resolve(trial, &plan, &program);
    }
    program.lacking = trial->status == STATUS_USAGE ? program.lacking : NULL;
    return program;
}

static bool adopt_error(Context *context, const Context *trial) {
    if (!failed(context)) {
        context->status = trial->status;
        store_bytes((uint8_t *)context->message, bytes_of(trial->message, sizeof trial->message));
    }
    return !failed(context);
}

const char *find_lack(Context *context, const Catalog *catalog, const Build *build,
                      const Patch *patch) {
    Context trial;
    const char *lack = try_patch(&trial, context, catalog, build, patch).lacking;
    if (lack) {
        lack = format_string(context, "%s", lack);
    } else {
        adopt_error(context, &trial);
    }
    context_close(&trial);
    return lack;
}

static size_t count_chunks(const Program *program) {
    size_t count = 0;
    for (const Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        count++;
    }
    return count;
}

// The likeliest mistake is the one on the build where linking got furthest.
bool check_patch(Context *context, const Catalog *catalog, const Patch *patch) {
    Context furthest = {0};
    size_t most = 0;
    for (EACH(const Build, build, catalog->builds)) {
        if (!patch_is_offered(patch, build->game)) {
            continue;
        }
        Context trial;
        Program program = try_patch(&trial, context, catalog, build, patch);
        size_t progress = 1 + count_chunks(&program) + program.has_payloads;
        bool settled = !program.lacking;
        context_close(&trial);
        if (settled) {
            return adopt_error(context, &trial);
        }
        if (progress > most) {
            most = progress;
            furthest = trial;
        }
    }
    return adopt_error(context, &furthest);
}

static bool check_names(Context *context, const Catalog *catalog, const Build *build,
                        Strings names) {
    for (size_t i = 0; i < names.count; i++) {
        const Patch *patch = find_patch(catalog, build->game, names.items[i]);
        if (!patch || patch->is_helper) {
            return fail(
                context, STATUS_USAGE,
                "there is no patch '%s' for this game. 'patcher list %s' shows its patches.",
                names.items[i], build->game);
        }
        const char *lack = find_lack(context, catalog, build, patch);
        if (lack) {
            return fail(
                context, STATUS_USAGE,
                "patch '%s' is unavailable on build %s, which lacks '%s'. 'patcher list %s' "
                "shows what each build has.",
                patch->name, build->name, lack, build->game);
        }
    }
    return !failed(context);
}

bool choose(Context *context, const Catalog *catalog, const Build *build, Choice choice, Plan *plan,
            Strings *skipped) {
    if (!check_names(context, catalog, build, choice.only) ||
        !check_names(context, catalog, build, choice.with) ||
        !check_names(context, catalog, build, choice.without)) {
        return false;
    }
    Strings names = {0};
    for (EACH(const Patch, patch, catalog->patches)) {
        if (!patch_is_offered(patch, build->game) || strings_hold(choice.without, patch->name)) {
            continue;
        }
        if (strings_hold(choice.only, patch->name) || strings_hold(choice.with, patch->name)) {
            APPEND(context, names, patch->name);
        } else if (choice.all || (patch->is_default && !choice.only.count)) {
            Strings *list = find_lack(context, catalog, build, patch) ? skipped : &names;
            APPEND(context, *list, patch->name);
        }
    }
    if (!plan_make(context, catalog, build, names, plan)) {
        return false;
    }
    for (size_t i = 0; i < choice.without.count; i++) {
        if (strings_hold(plan->patches, choice.without.items[i])) {
            return fail(context, STATUS_USAGE,
                        "another chosen patch needs '%s'. Leave both out, or neither.",
                        choice.without.items[i]);
        }
    }
    return plan->patches.count || fail(context, STATUS_USAGE,
                                       "that leaves no patch to apply. Choose some with --with; "
                                       "'patcher list %s' shows them.",
                                       build->game);
}
