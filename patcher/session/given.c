// What is found depends on the catalog, so everything is searched again when the mods change.
#include "patcher/session/given.h"

#include "patcher/front/dropped.h"
#include "patcher/session/choices.h"
#include "patcher/session/mods.h"
#include "patcher/session/view.h"

static void search(Session *session, Given *given, Watcher *watcher) {
    Context *context = &session->searched;
    given->found = (Inventory){0};
    given->error = NULL;
    if (failed(context)) {
        return;
    }
    Mark mark = context_mark(context);
    if (!gather(context, &session->catalog, given->path, (GatherOptions){.watcher = watcher},
                &given->found)) {
        // An error of the system is only this input's, and the session goes on.
        context_release(context, mark);
        context->status = STATUS_OK;
        given->found = (Inventory){0};
        given->error = copy_string(context, bytes_of_string(context->message));
    }
}

// Returns whether it was a mod.
static bool drop(Session *session, size_t at) {
    Given *given = session->given.items + at;
    bool was_mod = given->is_mod;
    session->given.count--;
    memmove(given, given + 1, (session->given.count - at) * sizeof *given);
    return was_mod;
}

static bool drop_path(Session *session, const char *path) {
    for (size_t i = 0; i < session->given.count; i++) {
        if (strings_equal(session->given.items[i].path, path)) {
            return drop(session, i);
        }
    }
    return false;
}

// Returns the paths of the mods that newer copies have replaced.
static Strings search_all_again(Session *session, Watcher *watcher) {
    Strings replaced = {0};
    reopen_context(&session->searched);
    load_mods(session, &replaced);
    for (size_t i = 0; i < replaced.count; i++) {
        drop_path(session, replaced.items[i]);
    }
    for (EACH(Given, given, session->given)) {
        search(session, given, watcher);
    }
    return replaced;
}

// On the page, the image that a cue sheet names may come after the sheet.
static void retry_cue_sheets(Session *session, Watcher *watcher) {
    for (EACH(Given, given, session->given)) {
        if (string_ends_like(given->path, ".cue")) {
            search(session, given, watcher);
        }
    }
}

static void show_new_games(Session *session, Strings paths) {
    Context scratch;
    context_open(&scratch, session->kept.allocator);
    Inventory added = {0};
    Selection selection = {0};
    for (EACH(const Given, given, session->given)) {
        if (strings_hold(paths, given->path)) {
            add_to_inventory(&scratch, &added, given);
        }
    }
    if (added.inputs.count &&
        select_games(&scratch, &session->catalog, &added, (GameFilter){0}, &selection)) {
        for (EACH(const SelectedGame, selected, selection.games)) {
            remember_version(session, selected->candidate);
        }
    }
    context_close(&scratch);
}

void session_add(Session *session, Strings paths, Watcher *watcher) {
    bool mods_change = failed(&session->searched);
    retry_cue_sheets(session, watcher);
    for (size_t i = 0; i < paths.count; i++) {
        Given given = {.path = copy_string(&session->kept, bytes_of_string(paths.items[i]))};
        mods_change |= drop_path(session, given.path);
        search(session, &given, watcher);
        given.is_mod = mark_mods(&session->searched, &given.found).count;
        mods_change |= given.is_mod;
        APPEND(&session->kept, session->given, given);
    }
    Strings replaced = mods_change ? search_all_again(session, watcher) : (Strings){0};
    if (!failed(&session->searched)) {
        show_new_games(session, paths);
    }
    make_view(session);
    for (size_t i = 0; i < replaced.count; i++) {
        const char *note = format_string(
            &session->shown, "The newer copy of the mod has replaced %s.", replaced.items[i]);
        APPEND(&session->shown, session->notes, note);
    }
}

void session_remove(Session *session, size_t at, Watcher *watcher) {
    bool was_mod = at < session->given.count && drop(session, at);
    // With nothing left, searching again costs nothing and frees all that was found.
    if (was_mod || !session->given.count || failed(&session->searched)) {
        search_all_again(session, watcher);
    }
    make_view(session);
}

const char *describe_given(Context *context, const Session *session, const Given *given) {
    Strings parts = {0};
    for (EACH(const Candidate, candidate, given->found.candidates)) {
        const Identity *identity = candidate->identity;
        const char *part = NULL;
        if (identity->companion) {
            part = identity->companion->dll;
        } else if (is_game(candidate)) {
            const Game *game = find_game(&session->catalog, identity->label.game);
            part = game ? game->title : identity->label.game;
        } else if (identity->state == STATE_DAMAGED) {
            part = "a damaged game";
        }
        if (part && !strings_hold(parts, part)) {
            APPEND(context, parts, part);
        }
    }
    if (given->is_mod) {
        APPEND(context, parts, given->mistake ? "a mod with a mistake" : "a mod");
    }
    return parts.count ? list_strings(context, parts) : "not used";
}
