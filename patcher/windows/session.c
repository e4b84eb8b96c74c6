// The window's steps, and their sentences.
#include "patcher/windows/session.h"

#include "patcher/front/os.h"
#include "patcher/front/sources.h"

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

static void tell_of_job(Session *session, const Job *job) {
    Context *context = &session->context;
    const Find *find = job->pick.find;
    SAY(session, "Found %s: %s", job->game->title, find->path);
    if (find->identity->state == STATE_PATCHED) {
        SAY(session, "It is patched, and intact. It has %s.",
            list_strings(context, find->identity->label.patches));
    }
    if (job->pick.other_builds.count) {
        SAY(session, "The newest 32-bit build is preferred. To use %s, give just its file.",
            list_strings(context, job->pick.other_builds));
    }
}

static void open_inputs(Session *session, Strings inputs) {
    Context *context = &session->context;
    if (!gather(context, &session->catalog, inputs, &session->haul)) {
        return;
    }
    for (EACH(const Find, find, session->haul.finds)) {
        if (find->identity->original.size) {
            APPEND(context, session->revertible, find);
        }
    }
    Picks picks;
    pick_games(context, &session->catalog, inputs, &session->haul, (Wish){0}, &picks);
    for (EACH(const Pick, pick, picks.games)) {
        Job *job = job_open(context, &session->catalog, *pick);
        if (APPEND(context, session->jobs, job)) {
            tell_of_job(session, job);
        }
    }
    say_all(session, picks.notes);
    say(session, "Untick what you do not want, and press Patch.");
}

void session_open(Session *session, Strings inputs) {
    Context *context = &session->context;
    context_close(context);
    *session = (Session){0};
    context_open(context, os_allocator());
    Strings kept = {0};
    for (size_t i = 0; i < inputs.count; i++) {
        const char *input = copy_string(context, bytes_of_string(inputs.items[i]));
        APPEND(context, kept, input);
    }
    if (!load_tables(context, (Strings){0}, &session->catalog)) {
        return;
    }
    if (kept.count) {
        open_inputs(session, kept);
    } else {
        welcome(session);
    }
}

void session_begin_step(Session *session) {
    session->context.status = STATUS_OK;
    session->answer = (Strings){0};
}

bool session_patch(Session *session, const Strings *ticked, Destination destination,
                   Delivery *delivery) {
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
    return !failed(context) &&
           plan_delivery(context, &session->catalog, &session->haul, done, destination, delivery);
}

bool session_revert(Session *session, Destination destination, Delivery *delivery) {
    *delivery = (Delivery){0};
    for (size_t i = 0; i < session->revertible.count; i++) {
        Delivery one;
        if (plan_return(&session->context, session->revertible.items[i], destination, &one)) {
            APPEND(&session->context, delivery->parcels, one.parcels.items[0]);
        }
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

void session_tell_delivered(Session *session, const Delivery *delivery) {
    Jobs jobs = {0};
    for (EACH(const Parcel, parcel, delivery->parcels)) {
        if (!parcel->job) {
            SAY(session, "Made %s, which is the original again.", parcel->path);
        } else if (parcel->companion) {
            SAY(session, "Made %s, which must stay beside the game.", parcel->path);
        } else {
            SAY(session, "Made %s", parcel->path);
            say_all(session, parcel->job->notes);
            APPEND(&session->context, jobs, (Job *)parcel->job);
        }
    }
    if (jobs.count) {
        say(session, "Windows may warn of a program that is not signed, or block it.");
    }
    for (size_t i = 0; i < jobs.count; i++) {
        tell_how_to_play(session, jobs.items[i]);
    }
}
