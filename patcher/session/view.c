// The games on show, and the sentences about everything else that was given.
#include "patcher/session/view.h"

#include "patcher/session/choices.h"

#define CANNOT_USE_MOD "This mod cannot be used. Show its author this:\n"

static void say(Session *session, Strings *list, const char *sentence) {
    APPEND(&session->shown, *list, sentence);
}

// Takes back an error that is about one game, and shows it as a problem.
static void show_error(Session *session) {
    const char *error = take_error(&session->shown);
    if (error) {
        say(session, &session->problems, error);
    }
}

void add_to_inventory(Context *context, Inventory *inventory, const Given *given) {
    for (EACH(const Input, found, given->found.inputs)) {
        Input input = *found;
        input.is_mod = given->is_mod;
        APPEND(context, inventory->inputs, input);
    }
    for (EACH(const Candidate, candidate, given->found.candidates)) {
        APPEND(context, inventory->candidates, *candidate);
    }
    append_strings(context, &inventory->files, given->found.files);
}

static void take_given(Session *session) {
    Context *context = &session->shown;
    Strings mods = {0};
    for (EACH(const Given, given, session->given)) {
        add_to_inventory(context, &session->inventory, given);
        if (given->error) {
            say(session, &session->problems, given->error);
        } else if (given->mistake) {
            say(session, &session->problems, join_strings(context, CANNOT_USE_MOD, given->mistake));
        } else if (given->is_mod) {
            APPEND(context, mods, given->path);
        }
    }
    if (mods.count) {
        say(session, &session->notes,
            format_string(context,
                          "You have added these mods: %s. A mod is a program that runs with your "
                          "rights whenever you play, so use one only if you trust its author.",
                          list_strings(context, mods)));
    }
    for (EACH(const Candidate, candidate, session->inventory.candidates)) {
        State state = candidate->identity->state;
        if (state == STATE_PATCHED || state == STATE_DAMAGED) {
            APPEND(context, session->patched, candidate);
        }
    }
}

static bool is_offered(const FoundGame *game, const char *name) {
    for (size_t i = 0; i < game->offered.count; i++) {
        if (strings_equal(game->offered.items[i]->name, name)) {
            return true;
        }
    }
    return false;
}

static void warn_of_unavailable(Session *session, FoundGame *game) {
    Context *context = &session->shown;
    const Job *job = game->job;
    Plan empty = {.catalog = &session->catalog,
                  .build = job->original->build,
                  .places = &job->original->places};
    Strings lacking = {0};
    for (EACH(const Patch, patch, session->catalog.patches)) {
        if (!patch_is_offered(&session->catalog, patch, job->game->name) ||
            is_offered(game, patch->name)) {
            continue;
        }
        Fit fit = check_fit(context, &empty, patch);
        const char *mistake = failed(context) ? take_error(context) : fit.mistake;
        if (mistake) {
            say(session, &session->problems, join_strings(context, CANNOT_USE_MOD, mistake));
        } else {
            APPEND(context, lacking, title_of(patch));
        }
    }
    if (lacking.count) {
        say(session, &game->warnings,
            format_string(context, "These patches do not fit this version: %s.",
                          list_strings(context, lacking)));
    }
}

// A patched file does not hold its mod, so patching it again needs that too.
static void warn_of_lost(Session *session, FoundGame *game) {
    Context *context = &session->shown;
    Strings applied = game->job->selected.candidate->identity->label.patches;
    for (size_t i = 0; i < applied.count; i++) {
        if (!is_offered(game, applied.items[i])) {
            say(session, &game->warnings,
                format_string(context,
                              "This file has the patch \"%s\", from a mod that is not here. "
                              "Add that mod too, or the new file will be without it.",
                              applied.items[i]));
        }
    }
}

static void list_versions(Session *session, FoundGame *game, SelectedGame *selected) {
    const char *name = selected->candidate->identity->label.game;
    for (EACH(const Candidate, candidate, session->inventory.candidates)) {
        bool is_new = is_game(candidate) && strings_equal(candidate->identity->label.game, name);
        for (size_t i = 0; is_new && i < game->versions.count; i++) {
            is_new = !digests_equal(game->versions.items[i]->identity->sha256,
                                    candidate->identity->sha256);
        }
        if (is_new && APPEND(&session->shown, game->versions, candidate) &&
            is_remembered_version(session, candidate)) {
            selected->candidate = candidate;
        }
    }
    for (size_t i = 0; i < game->versions.count; i++) {
        if (game->versions.items[i] == selected->candidate) {
            game->version = i;
        }
    }
}

static void add_game(Session *session, SelectedGame selected) {
    Context *context = &session->shown;
    FoundGame game = {0};
    const Candidate *preferred = selected.candidate;
    list_versions(session, &game, &selected);
    game.job = job_open(context, &session->catalog, selected);
    if (!game.job) {
        show_error(session);
        // One copy that cannot be patched must not hide the others.
        if (selected.candidate != preferred && !failed(context)) {
            remember_version(session, preferred);
            add_game(session, (SelectedGame){.candidate = preferred});
        }
        return;
    }
    game.offered = offered_patches(context, &session->catalog, game.job);
    warn_of_unavailable(session, &game);
    warn_of_lost(session, &game);
    APPEND(context, session->games, game);
}

// Whether all that has come so far is mods and DLLs, which are no mistake.
static bool awaits_game(const Session *session) {
    for (EACH(const Given, given, session->given)) {
        bool has_companion = false;
        for (EACH(const Candidate, candidate, given->found.candidates)) {
            if (candidate->identity->companion) {
                has_companion = !candidate->is_in_folder;
            } else if (candidate->is_likely && (candidate->member || !given->is_mod)) {
                return false;
            }
        }
        if (!given->error && !given->is_mod && !has_companion) {
            return false;
        }
    }
    return true;
}

void make_view(Session *session) {
    Context *context = &session->shown;
    clear_answer(session);
    reopen_context(context);
    session->inventory = (Inventory){0};
    session->games.items = NULL;
    session->games.count = 0;
    session->patched.items = NULL;
    session->patched.count = 0;
    session->problems = (Strings){0};
    session->notes = (Strings){0};
    if (session_failure(session)) {
        return;
    }
    take_given(session);
    if (!session->inventory.inputs.count || failed(context)) {
        return;
    }
    if (awaits_game(session)) {
        say(session, &session->notes, "Now add the game itself.");
        return;
    }
    Selection selection;
    select_games(context, &session->catalog, &session->inventory, (GameFilter){0}, &selection);
    show_error(session);
    append_strings(context, &session->notes, selection.notes);
    for (EACH(const SelectedGame, selected, selection.games)) {
        add_game(session, *selected);
    }
}

void session_choose_version(Session *session, size_t game, size_t version) {
    if (game < session->games.count && version < session->games.items[game].versions.count) {
        remember_version(session, session->games.items[game].versions.items[version]);
        make_view(session);
    }
}

const char *title_of(const Patch *patch) {
    return patch->title ? patch->title : patch->name;
}

const char *describe_version(Context *context, const Session *session, const Candidate *candidate) {
    const Label *label = &candidate->identity->label;
    const Build *build = find_build(&session->catalog, label->game, label->build);
    const char *edition =
        label->edition ? join_strings(context, "edition ", label->edition) : "an unlisted edition";
    return format_string(
        context, "%s%s, %s%s, from %s", build ? build->description : label->build,
        build && build->is_sample ? " (a sample, not a Windows build)" : "", edition,
        candidate->identity->state == STATE_PATCHED ? ", already patched" : "", candidate->path);
}

const char *describe_default(Context *context, const FoundGame *game) {
    Strings summaries = {0};
    for (size_t i = 0; i < game->offered.count; i++) {
        if (game->offered.items[i]->is_default) {
            APPEND(context, summaries, game->offered.items[i]->summary);
        }
    }
    if (!summaries.count) {
        return "This game has no default patch.";
    }
    return format_string(context, "Default patch: %s.", list_strings(context, summaries));
}

const char *patch_button_label(const Session *session) {
    return is_all_ticked(session) ? "Patch with everything" : "Patch with my choice";
}
