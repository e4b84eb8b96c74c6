// Patching, verifying and reverting, and the sentences that answer each.
#include "patcher/session/steps.h"

#include "patcher/front/dropped.h"
#include "patcher/front/paths.h"
#include "patcher/session/choices.h"
#include "patcher/session/view.h"

static void say(Session *session, const char *sentence) {
    APPEND(&session->step, session->answer.notes, sentence);
}

static Strings ticked_names(Session *session, const FoundGame *game) {
    Strings names = {0};
    for (size_t i = 0; i < game->offered.count; i++) {
        if (is_ticked(session, game, game->offered.items[i])) {
            APPEND(&session->step, names, game->offered.items[i]->name);
        }
    }
    return names;
}

// The player is told wherever the file differs from the ticks, or has lost a patch.
static void tell_of_patches(Session *session, const FoundGame *game, const Job *job) {
    Context *context = &session->step;
    Strings unasked = {0};
    HowToPlay guide = {.game = job->game->title};
    for (size_t i = 0; i < game->offered.count; i++) {
        const Patch *patch = game->offered.items[i];
        if (!strings_hold(job->patched.label.patches, patch->name)) {
            continue;
        }
        if (!is_ticked(session, game, patch)) {
            APPEND(context, unasked, title_of(patch));
        }
        for (EACH(const Control, control, patch->controls)) {
            APPEND(context, guide.controls, *control);
        }
        if (!patch->controls.count && !patch->is_built_in && patch->howto) {
            APPEND(context, guide.controls,
                   (Control){.press = title_of(patch), .effect = patch->howto});
        }
    }
    if (guide.controls.count) {
        APPEND(context, session->answer.guides, guide);
    }
    if (unasked.count) {
        say(session,
            format_string(context,
                          "%s also got these patches, because the ones you ticked need them: %s.",
                          job->game->title, list_strings(context, unasked)));
    }
    Strings removed = {0};
    for (size_t i = 0; i < job->removed.count; i++) {
        const Patch *patch = find_choice(&session->catalog, job->game->name, job->removed.items[i]);
        APPEND(context, removed, patch ? title_of(patch) : job->removed.items[i]);
    }
    if (removed.count) {
        say(session, format_string(context, "The new %s no longer has: %s.", job->game->title,
                                   list_strings(context, removed)));
    }
}

// NULL if the game has no tick, and after an error.
static Job *patch_game(Session *session, const FoundGame *game) {
    Context *context = &session->step;
    Strings ticked = ticked_names(session, game);
    if (!ticked.count) {
        say(session,
            format_string(context, "%s was left out, because none of its patches is ticked.",
                          game->job->game->title));
        return NULL;
    }
    // The game's own job outlives this step, and so must not point into its memory.
    Job *job = allocate(context, 1, sizeof *job);
    if (!job) {
        return NULL;
    }
    *job = *game->job;
    if (!job_patch(context, &session->catalog, job, (Choice){.only = ticked})) {
        return NULL;
    }
    tell_of_patches(session, game, job);
    return job;
}

static void tell_of_unused_mods(Session *session, Jobs jobs) {
    for (EACH(const Given, given, session->given)) {
        if (!given->is_mod || given->mistake) {
            continue;
        }
        Strings offered;
        const char *note =
            explain_unused_mod(&session->step, &session->catalog, given->path, jobs, &offered);
        if (note) {
            say(session, note);
        }
    }
}

bool session_patch(Session *session, Destination destination) {
    Context *context = &session->step;
    clear_answer(session);
    Jobs jobs = {0};
    for (EACH(const FoundGame, game, session->games)) {
        Job *job = patch_game(session, game);
        if (job) {
            APPEND(context, jobs, job);
        }
    }
    if (!jobs.count) {
        return fail(context, STATUS_USAGE, "Tick at least one patch.");
    }
    if (failed(context) || !plan_patched_games(context, &session->catalog, &session->inventory,
                                               jobs, destination, &session->answer.outputs)) {
        return false;
    }
    for (size_t i = 0; i < jobs.count; i++) {
        append_strings(context, &session->answer.notes, jobs.items[i]->notes);
    }
    tell_of_unused_mods(session, jobs);
    say(session, "Windows may warn you that the new game is not signed. Choose More info, then Run "
                 "anyway. If Smart App Control is on, it may block the game.");
    return !failed(context);
}

bool can_revert(const Session *session) {
    for (size_t i = 0; i < session->patched.count; i++) {
        if (session->patched.items[i]->identity->original.size) {
            return true;
        }
    }
    return false;
}

bool session_revert(Session *session, Destination destination) {
    Context *context = &session->step;
    clear_answer(session);
    for (size_t i = 0; i < session->patched.count; i++) {
        const Candidate *candidate = session->patched.items[i];
        if (!candidate->identity->original.size) {
            say(session, format_string(context, "%s is too damaged to give its original back.",
                                       candidate->path));
        } else if (plan_original(context, candidate, destination, &session->answer.outputs) &&
                   session->patched.count > 1) {
            const OutputPlan *plan = &session->answer.outputs;
            const char *name = name_of(plan->files.items[plan->files.count - 1].path);
            say(session, format_string(context, "%s is from %s.", name, candidate->path));
        }
    }
    return can_revert(session) ? !failed(context)
                               : fail(context, STATUS_USAGE, "There is nothing to revert.");
}

void session_verify(Session *session) {
    Context *context = &session->step;
    clear_answer(session);
    for (size_t i = 0; i < session->patched.count; i++) {
        const Candidate *candidate = session->patched.items[i];
        if (require_usable(context, candidate->path, candidate->identity)) {
            say(session,
                format_string(context, "%s is intact. Its patches are: %s.", candidate->path,
                              list_strings(context, candidate->identity->label.patches)));
        } else {
            say(session, take_error(context));
            session->answer.is_bad = true;
        }
    }
}

const char *after_output_name(const Output *output) {
    if (output->kind == OUTPUT_ORIGINAL) {
        return ", which is the original again.";
    }
    return output->kind == OUTPUT_COMPANION ? ". Keep it beside the game, under that name." : ".";
}
