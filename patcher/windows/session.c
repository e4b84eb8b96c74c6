// The window's steps, and their sentences.
#include "patcher/windows/session.h"

#include "patcher/front/dropped.h"
#include "patcher/front/os.h"
#include "patcher/front/sources.h"

#define CANNOT_USE_MOD "This mod cannot be used. Show its author this:"

static void say(Session *session, const char *line) {
    APPEND(&session->context, session->answer, line);
}

#define SAY(session, ...) say((session), format_string(&(session)->context, __VA_ARGS__))

static void say_all(Session *session, Strings lines) {
    for (size_t i = 0; i < lines.count; i++) {
        say(session, lines.items[i]);
    }
}

static void welcome(Session *session) {
    for (EACH(const Game, game, session->catalog.games)) {
        SAY(session, "%s: %s.", game->title, game->summary);
    }
    say(session, "");
    say(session, "The games are not included. Windows XP, Server 2003, 2000, NT 4 and NT 3.1 have "
                 "them, in any language: in I386 on the install disc, or in system32 once "
                 "installed. Solitaire needs the cards.dll from the same place.");
    say(session, "The games of Windows 3.1, 95, 98, Me, Vista and 7 are other programs, and will "
                 "not do.");
}

static void tell_of_missing_patches(Session *session, const Job *job) {
    Context *context = &session->context;
    Patches offered = offered_patches(context, &session->catalog, job);
    for (EACH(const Patch, patch, session->catalog.patches)) {
        bool is_missing =
            !patch->is_built_in && patch_is_offered(&session->catalog, patch, job->game->name);
        for (size_t i = 0; i < offered.count; i++) {
            is_missing &= offered.items[i] != patch;
        }
        Plan empty = {
            .catalog = &session->catalog,
            .build = job->original.build,
            .places = &job->original.places,
        };
        if (is_missing && find_missing_name(context, &empty, patch)) {
            SAY(session, "The mod's patch %s is not made for this version.", patch->name);
        } else if (is_missing) {
            const char *mistake = take_error(context);
            say(session, CANNOT_USE_MOD);
            say(session, mistake);
        }
    }
}

static void tell_of_job(Session *session, const Job *job) {
    Context *context = &session->context;
    const Candidate *candidate = job->selected.candidate;
    SAY(session, "Found %s: %s", job->game->title, candidate->path);
    if (candidate->identity->state == STATE_PATCHED) {
        SAY(session, "It is patched, and intact. It has %s.",
            list_strings(context, candidate->identity->label.patches));
    }
    tell_of_missing_patches(session, job);
    if (job->selected.other_builds.count) {
        SAY(session, "The newest 32-bit build is preferred. To use %s, give just its file.",
            list_strings(context, job->selected.other_builds));
    }
}

static void open_inputs(Session *session, Strings inputs) {
    Context *context = &session->context;
    session->inputs = inputs;
    if (!gather(context, &session->catalog, inputs, &session->inventory)) {
        return;
    }
    for (EACH(const Candidate, candidate, session->inventory.candidates)) {
        if (candidate->identity->original.size) {
            APPEND(context, session->revertible, candidate);
        }
    }
    Selection selection;
    select_games(context, &session->catalog, inputs, &session->inventory, (GameFilter){0},
                 &selection);
    for (EACH(const SelectedGame, selected, selection.games)) {
        Job *job = job_open(context, &session->catalog, *selected);
        if (APPEND(context, session->jobs, job)) {
            tell_of_job(session, job);
        }
    }
    say_all(session, selection.notes);
    say(session, "Untick what you do not want, and press Patch.");
}

static void add_copies(Context *context, Strings *list, Strings more) {
    for (size_t i = 0; i < more.count; i++) {
        const char *copy = copy_string(context, bytes_of_string(more.items[i]));
        APPEND(context, *list, copy);
    }
}

// If the new mods have a mistake, it is told, and the earlier ones stay.
static void load_mods(Session *session, Strings added) {
    Context *context = &session->context;
    size_t before = session->mods.count;
    add_copies(context, &session->mods, added);
    Strings files = {0};
    if (load_tables(context, session->mods, &session->catalog, &files) &&
        session->catalog.faults.count) {
        fail_again(context, STATUS_USAGE, session->catalog.faults.items[0]);
    }
    if (failed(context) && session->mods.count) {
        context->status = STATUS_OK;
        say(session, CANNOT_USE_MOD);
        say(session, copy_string(context, bytes_of_string(context->message)));
        session->mods.count = added.count ? before : 0;
        load_mods(session, (Strings){0});
    } else if (session->mods.count) {
        SAY(session,
            "Added from mods: %s. Their patches are not ours. A mod is code that runs with your "
            "rights whenever you play, so use one only if you trust its author.",
            list_strings(context, session->mods));
    }
}

static bool has_game(Session *session, Strings inputs) {
    Context scratch;
    context_open(&scratch, os_allocator());
    Inventory inventory;
    Selection selection;
    bool has =
        gather(&scratch, &session->catalog, inputs, &inventory) &&
        select_games(&scratch, &session->catalog, inputs, &inventory, (GameFilter){0}, &selection);
    context_close(&scratch);
    return has;
}

void session_open(Session *session, Strings inputs) {
    Context *context = &session->context;
    Session earlier = *session;
    *session = (Session){0};
    context_open(context, os_allocator());
    add_copies(context, &session->mods, earlier.mods);
    Strings mods = find_mods(context, inputs);
    load_mods(session, mods);
    Strings kept = {0};
    if (!mods.count || (!failed(context) && has_game(session, inputs))) {
        add_copies(context, &kept, inputs);
    } else if (earlier.jobs.count) {
        add_copies(context, &kept, earlier.inputs);
    }
    context_close(&earlier.context);
    if (kept.count && !failed(context)) {
        open_inputs(session, kept);
    } else if (mods.count) {
        say(session, "Now drop the game that the mod is for.");
    } else {
        welcome(session);
    }
}

void session_begin_step(Session *session) {
    session->context.status = STATUS_OK;
    session->answer = (Strings){0};
}

bool session_patch(Session *session, const Strings *ticked, Destination destination,
                   OutputPlan *outputs) {
    Context *context = &session->context;
    Jobs done = {0};
    for (size_t i = 0; i < session->jobs.count; i++) {
        Job *job = session->jobs.items[i];
        if (ticked[i].count &&
            job_patch(context, &session->catalog, job, (Choice){.only = ticked[i]})) {
            APPEND(context, done, job);
        }
    }
    if (!done.count) {
        return fail(context, STATUS_USAGE, "Tick at least one patch.");
    }
    return !failed(context) && plan_patched_games(context, &session->catalog, &session->inventory,
                                                  done, destination, outputs);
}

bool session_revert(Session *session, Destination destination, OutputPlan *outputs) {
    for (size_t i = 0; i < session->revertible.count; i++) {
        plan_original(&session->context, session->revertible.items[i], destination, outputs);
    }
    return !failed(&session->context);
}

static void tell_how_to_play(Session *session, const Job *job) {
    say(session, "");
    SAY(session, "How to play %s:", job->game->title);
    for (EACH(const Member, member, job->patched.chosen.plan.members)) {
        if (member->patch->howto) {
            SAY(session, "    %s", member->patch->howto);
        }
    }
    say(session, "    Everything else is as you remember it.");
}

void session_tell_written(Session *session, const OutputPlan *outputs) {
    Jobs jobs = {0};
    for (EACH(const Output, output, outputs->files)) {
        if (output->kind == OUTPUT_ORIGINAL) {
            SAY(session, "Made %s, which is the original again.", output->path);
        } else if (output->kind == OUTPUT_COMPANION) {
            SAY(session, "Made %s, which must stay beside the game.", output->path);
        } else {
            SAY(session, "Made %s", output->path);
            say_all(session, output->job->notes);
            APPEND(&session->context, jobs, (Job *)output->job);
        }
    }
    if (jobs.count) {
        say(session, "Windows may warn of a program that is not signed, or block it.");
    }
    for (size_t i = 0; i < jobs.count; i++) {
        tell_how_to_play(session, jobs.items[i]);
    }
}
