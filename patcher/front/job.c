// What every front end does between finding a game and writing it.
#include "patcher/front/job.h"

static bool find_original(Context *context, const Catalog *catalog, Job *job) {
    const Candidate *candidate = job->selected.candidate;
    job->original = candidate->identity;
    if (job->original->state == STATE_PATCHED) {
        Identity *reverted = allocate_raw(context, sizeof *reverted);
        if (!reverted || !identify(context, catalog, candidate->identity->original, reverted)) {
            return false;
        }
        job->original = reverted;
    }
    // patcher never writes such a file, and peeling layer after layer would take time without end.
    if (job->original->state == STATE_PATCHED) {
        return fail(
            context, STATUS_UNSUPPORTED,
            "%s is not supported. It holds one undo record within another. Revert it first.",
            candidate->path);
    }
    return require_usable(context, candidate->path, job->original);
}

Job *job_open(Context *context, const Catalog *catalog, SelectedGame selected) {
    Job *job = allocate(context, 1, sizeof *job);
    if (!job) {
        return NULL;
    }
    job->selected = selected;
    if (!find_original(context, catalog, job)) {
        return NULL;
    }
    job->game = find_game(catalog, job->original->label.game);
    return job;
}

bool job_patch(Context *context, const Catalog *catalog, Job *job, Choice choice) {
    if (!apply(context, catalog, job->original, choice, &job->patched)) {
        return false;
    }
    job->notes = job->patched.notes;
    job->removed = (Strings){0};
    Strings before = job->selected.candidate->identity->label.patches;
    for (size_t i = 0; i < before.count; i++) {
        if (!strings_hold(job->patched.label.patches, before.items[i])) {
            APPEND(context, job->removed, before.items[i]);
        }
    }
    return !failed(context);
}

// The position after the last is for patches without a group.
static size_t group_of(const Game *game, const Patch *patch) {
    size_t i = 0;
    while (i < game->groups.count &&
           !(patch->group && strings_equal(game->groups.items[i].name, patch->group))) {
        i++;
    }
    return i;
}

bool is_from_mod(const Game *game, const Patch *patch) {
    return game->is_built_in && !patch->is_built_in;
}

const char *group_title(const Game *game, const Patch *patch) {
    if (is_from_mod(game, patch)) {
        return "From your mod";
    }
    size_t i = group_of(game, patch);
    return i < game->groups.count ? game->groups.items[i].title : "More";
}

static bool is_available(Context *context, const Catalog *catalog, const Job *job,
                         const Patch *patch) {
    Plan empty = {
        .catalog = catalog,
        .build = job->original->build,
        .places = &job->original->places,
    };
    const char *lack = find_missing_name(context, &empty, patch);
    return !take_error(context) && !lack;
}

typedef struct {
    size_t rank;
    const Patch *patch;
} Ranked;

static bool ranks_higher(const void *a, const void *b) {
    return ((const Ranked *)a)->rank < ((const Ranked *)b)->rank;
}

Patches offered_patches(Context *context, const Catalog *catalog, const Job *job) {
    LIST(Ranked) ranked = {0};
    for (EACH(const Patch, patch, catalog->patches)) {
        if (!failed(context) && patch_is_offered(catalog, patch, job->game->name) &&
            is_available(context, catalog, job, patch)) {
            size_t group = is_from_mod(job->game, patch) ? 0 : 1 + group_of(job->game, patch);
            // Within a group, the default comes first.
            size_t rank = 2 * group + (patch->is_default ? 0 : 1);
            APPEND(context, ranked, (Ranked){.rank = rank, .patch = patch});
        }
    }
    SORT(context, ranked, ranks_higher);
    Patches patches = {0};
    for (EACH(const Ranked, each, ranked)) {
        APPEND(context, patches, each->patch);
    }
    return patches;
}
