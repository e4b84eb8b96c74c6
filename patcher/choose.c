// Decides for each patch of the game whether it is wanted, and whether it can be had.
#include "patcher/choose.h"

#include "patcher/conflicts.h"

typedef struct {
    Context *context;
    const Plan *empty;
    const Catalog *catalog;
    const char *game;
    Choice choice;
    Chosen *chosen;
    Patches patches;
    Strings named; // Those of them that the user has asked for by name.
} Chooser;

static bool is_named(const Choice *choice, const char *name) {
    return strings_hold(choice->only, name) || strings_hold(choice->with, name);
}

static void check_names(const Chooser *chooser, Strings names) {
    for (size_t i = 0; i < names.count && !failed(chooser->context); i++) {
        if (!find_choice(chooser->catalog, chooser->game, names.items[i])) {
            chooser->chosen->is_wrong = true;
            fail(chooser->context, STATUS_USAGE, "there is no patch '%s' for this game.",
                 names.items[i]);
        }
    }
}

static void take_named(Chooser *chooser, const Patch *patch) {
    Fit fit = check_fit(chooser->context, chooser->empty, patch);
    if (fit.mistake) {
        fail_again(chooser->context, STATUS_USAGE, fit.mistake);
    } else if (fit.lack) {
        chooser->chosen->is_wrong = true;
        fail(chooser->context, STATUS_USAGE,
             "patch '%s' is unavailable on build %s, which lacks '%s'.", patch->name,
             chooser->empty->build->name, fit.lack);
    }
    APPEND(chooser->context, chooser->patches, patch);
    APPEND(chooser->context, chooser->named, patch->name);
}

static void note_mistake(const Chooser *chooser, const Patch *patch, const char *mistake) {
    const char *start = format_string(
        chooser->context, "Patch '%s' was not chosen, and has a mistake: ", patch->name);
    const char *note = join_strings(chooser->context, start, mistake);
    APPEND(chooser->context, chooser->chosen->notes, note);
}

static void take_if_available(Chooser *chooser, const Patch *patch) {
    Fit fit = check_fit(chooser->context, chooser->empty, patch);
    if (fit.mistake) {
        note_mistake(chooser, patch, fit.mistake);
    }
    if (fit.lack) {
        APPEND(chooser->context, chooser->chosen->skipped, patch->name);
    } else {
        APPEND(chooser->context, chooser->patches, patch);
    }
}

// A built-in default patch stays one until the user's patch of its name is chosen.
static bool comes_unasked(const Chooser *chooser, const Patch *patch, const Patch *meant) {
    const Choice *choice = &chooser->choice;
    bool has_default = !choice->only.count && !choice->preselected.count && !choice->has_no_default;
    bool by_default = patch->is_default && has_default;
    if (patch == meant) {
        return choice->all || by_default || strings_hold(choice->preselected, patch->name);
    }
    return by_default && patch->is_built_in && !choice->all && !meant->is_default &&
           !is_named(choice, patch->name);
}

static void consider(Chooser *chooser, const Patch *patch) {
    const Patch *meant = find_choice(chooser->catalog, chooser->game, patch->name);
    if (!meant || strings_hold(chooser->choice.without, patch->name)) {
        return;
    }
    if (patch == meant && is_named(&chooser->choice, patch->name)) {
        take_named(chooser, patch);
    } else if (comes_unasked(chooser, patch, meant)) {
        take_if_available(chooser, patch);
    } else if (patch->fault) {
        note_mistake(chooser, patch, patch->fault);
    }
}

static void describe_member(const Chooser *chooser, const Patch *patch) {
    Context *context = chooser->context;
    Chosen *chosen = chooser->chosen;
    const Patch *namesake = find_namesake(chooser->catalog, chooser->game, patch);
    // Users never see the built-in helpers, so they could not have meant one.
    if (namesake && !namesake->is_helper) {
        const char *note = format_string(
            context, "'%s' is the patch in %s, and not the built-in one of that name.", patch->name,
            patch->place.path);
        APPEND(context, chosen->notes, note);
    }
    if (patch->is_helper) {
        return;
    }
    if (patch_is_offered(chooser->catalog, patch, chooser->game) &&
        strings_hold(chooser->choice.without, patch->name)) {
        fail(context, STATUS_USAGE, "another chosen patch needs '%s'. Leave both out, or neither.",
             patch->name);
    }
    if (!strings_hold(chosen->patches, patch->name)) {
        APPEND(context, chosen->patches, patch->name);
    }
}

bool choose(Context *context, const Plan *empty, Choice choice, Chosen *chosen) {
    const Catalog *catalog = empty->catalog;
    Chooser chooser = {
        .context = context,
        .empty = empty,
        .catalog = catalog,
        .game = empty->build->game,
        .choice = choice,
        .chosen = chosen,
    };
    *chosen = (Chosen){0};
    // Such a table may well be a patch that is wanted.
    if (catalog->faults.count) {
        return fail_again(context, STATUS_USAGE, catalog->faults.items[0]);
    }
    check_names(&chooser, choice.only);
    check_names(&chooser, choice.with);
    check_names(&chooser, choice.preselected);
    check_names(&chooser, choice.without);
    for (EACH(const Patch, patch, catalog->patches)) {
        if (!failed(context) && !patch->is_helper && patch_serves(patch, chooser.game)) {
            consider(&chooser, patch);
        }
    }
    Settlement settlement = {.patches = chooser.patches, .named = chooser.named};
    if (!plan_without_conflicts(context, empty, &settlement, &chosen->plan)) {
        return false;
    }
    chosen->displaced = settlement.displaced;
    append_strings(context, &chosen->notes, settlement.notes);
    for (EACH(const Member, member, chosen->plan.members)) {
        describe_member(&chooser, member->patch);
    }
    if (!chosen->patches.count && !failed(context)) {
        chosen->is_wrong = true;
        chosen->is_empty = true;
        fail(context, STATUS_USAGE, "that leaves no patch to apply.");
    }
    return !failed(context);
}
