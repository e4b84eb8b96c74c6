// Patching, verifying and reverting, and the sentences that answer each.
#include "patcher/session/steps.h"

#include "patcher/front/dropped.h"
#include "patcher/front/paths.h"
#include "patcher/session/choices.h"
#include "patcher/session/view.h"

static void say(Session *session, const char *sentence) {
    APPEND(&session->step, session->answer.notes, sentence);
}

// In a conflict, a tick that was there from the start gives way to one that the player has made.
static Choice choice_of_ticks(Session *session, const FoundGame *game) {
    Choice choice = {0};
    for (size_t i = 0; i < game->offered.count; i++) {
        const Patch *patch = game->offered.items[i];
        if (!is_ticked(session, game, patch)) {
            continue;
        }
        if (is_set_by_player(session, game, patch)) {
            APPEND(&session->step, choice.only, patch->name);
        } else {
            APPEND(&session->step, choice.preselected, patch->name);
        }
    }
    return choice;
}

// A patch of a mod that is not here is known only by its name.
static const char *list_titles(Session *session, const char *game, Strings names) {
    Strings titles = {0};
    for (size_t i = 0; i < names.count; i++) {
        const Patch *patch = find_choice(&session->catalog, game, names.items[i]);
        APPEND(&session->step, titles, patch ? title_of(patch) : names.items[i]);
    }
    return list_strings(&session->step, titles);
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
    if (job->removed.count) {
        say(session, format_string(context, "The new %s no longer has: %s.", job->game->title,
                                   list_titles(session, job->game->name, job->removed)));
    }
}

// NULL if the game has no tick, and after an error.
static Job *patch_game(Session *session, const FoundGame *game) {
    Context *context = &session->step;
    Choice choice = choice_of_ticks(session, game);
    if (!choice.only.count && !choice.preselected.count) {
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
    if (!job_patch(context, &session->catalog, job, choice)) {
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
        const Label *label = &candidate->identity->label;
        if (require_usable(context, candidate->path, candidate->identity)) {
            say(session,
                format_string(context, "%s is intact. Its patches are: %s.", candidate->path,
                              list_titles(session, label->game, label->patches)));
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
