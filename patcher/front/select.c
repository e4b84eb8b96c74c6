// Ranks the games that were found, and notes what has been left out.
#include "patcher/front/select.h"

static bool passes_filter(const Candidate *candidate, GameFilter filter) {
    const Label *label = &candidate->identity->label;
    return (!filter.game || strings_equal(filter.game, label->game)) &&
           (!filter.build || strings_alike(filter.build, label->build));
}

// The catalog has the newest build first, and a sample last.
static bool is_better(const Catalog *catalog, const Label *label, const Label *other) {
    const Build *a = find_build(catalog, label->game, label->build);
    const Build *b = find_build(catalog, other->game, other->build);
    if (!a || !b) {
        return a != NULL;
    }
    if (a->is_sample == b->is_sample && a->machine != b->machine) {
        return a->machine == PE_MACHINE_X86;
    }
    return a < b;
}

static void note_second_copy(Context *context, const Candidate *first, const Candidate *second,
                             Selection *selection) {
    if (!digests_equal(first->identity->sha256, second->identity->sha256)) {
        const char *note = format_string(
            context, "%s was left out: it is another copy of the build in %s. Give it by itself.",
            second->path, first->path);
        APPEND(context, selection->copy_notes, note);
    }
}

static void consider(Context *context, const Catalog *catalog, const Candidate *candidate,
                     Selection *selection) {
    const Label *label = &candidate->identity->label;
    for (EACH(SelectedGame, selected, selection->games)) {
        const Label *best = &selected->candidate->identity->label;
        if (!strings_equal(best->game, label->game)) {
            continue;
        }
        bool wins = is_better(catalog, label, best);
        const char *loser = wins ? best->build : label->build;
        if (strings_equal(best->build, label->build)) {
            note_second_copy(context, selected->candidate, candidate, selection);
        } else if (!strings_hold(selected->other_builds, loser)) {
            APPEND(context, selected->other_builds, loser);
        }
        if (wins) {
            selected->candidate = candidate;
        }
        return;
    }
    APPEND(context, selection->games, (SelectedGame){.candidate = candidate});
}

// The game and build of each game that was found.
static Strings list_games(Context *context, const Inventory *inventory) {
    Strings found = {0};
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        const Label *label = &candidate->identity->label;
        const char *name =
            is_game(candidate) ? format_string(context, "%s %s", label->game, label->build) : NULL;
        if (name && !strings_hold(found, name)) {
            APPEND(context, found, name);
        }
    }
    return found;
}

// A patched file may be of a program that only a mod has tables for.
static bool is_known_game(const Catalog *catalog, const Candidate *candidate) {
    return is_game(candidate) && find_game(catalog, candidate->identity->label.game);
}

static bool has_known_game(const Catalog *catalog, const Inventory *inventory) {
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (is_known_game(catalog, candidate)) {
            return true;
        }
    }
    return false;
}

static bool is_selected(const Selection *selection, const Game *game) {
    for (EACH(const SelectedGame, selected, selection->games)) {
        if (strings_equal(game->name, selected->candidate->identity->label.game)) {
            return true;
        }
    }
    return false;
}

static bool is_worth_a_note(const Selection *selection, const Candidate *candidate,
                            GameFilter filter) {
    const Identity *identity = candidate->identity;
    if (is_game(candidate) || identity->companion) {
        return false;
    }
    // A disc has each game for other processors too, which nobody needs to hear of.
    const Game *similar = identity->similar_game;
    if (candidate->member && similar && is_selected(selection, similar)) {
        return false;
    }
    const char *game = similar ? similar->name : identity->label.game;
    if (filter.game && game && !strings_equal(filter.game, game)) {
        return false;
    }
    // If the filter has left nothing, what could not be read may be the cause.
    return candidate->is_likely || (candidate->is_unread && !selection->games.count);
}

static void note_left_out(Context *context, Selection *selection, const char *path,
                          const char *why) {
    const char *note = format_string(context, "%s was left out. %s", path, why);
    APPEND(context, selection->notes, note);
}

static void note_input(Context *context, const Catalog *catalog, const Inventory *inventory,
                       const Input *input, GameFilter filter, Selection *selection) {
    const char *why = input->has_game ? NULL : explain_empty(context, catalog, inventory, input);
    if (why) {
        note_left_out(context, selection, input->path, why);
        return;
    }
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (candidate->input == input->path && (candidate->member || !input->is_mod) &&
            is_worth_a_note(selection, candidate, filter)) {
            note_left_out(context, selection, candidate->path, candidate->identity->problem);
        }
    }
}

bool select_games(Context *context, const Catalog *catalog, const Inventory *inventory,
                  GameFilter filter, Selection *selection) {
    *selection = (Selection){0};
    Strings games = list_games(context, inventory);
    if (!games.count) {
        selection->culprit =
            failed(context) ? NULL : fail_without_game(context, catalog, inventory);
        return false;
    }
    // An unknown game cannot be patched, so it must not stand in the way of one that can.
    bool skips_unknown = has_known_game(catalog, inventory);
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (!is_game(candidate) || !passes_filter(candidate, filter)) {
            continue;
        }
        if (!skips_unknown || is_known_game(catalog, candidate)) {
            consider(context, catalog, candidate, selection);
        } else if (!candidate->identity->companion) {
            note_left_out(context, selection, candidate->path,
                          "It is another program, which was patched with a mod. To patch it "
                          "again, give that mod too.");
        }
    }
    for (EACH(const Input, input, inventory->inputs)) {
        note_input(context, catalog, inventory, input, filter, selection);
    }
    if (!selection->games.count && !failed(context)) {
        fail(context, STATUS_UNSUPPORTED,
             "no usable copy of that game or build was found. These can be patched: %s.",
             list_strings(context, games));
        for (size_t i = 0; i < selection->notes.count; i++) {
            extend_error(context, "\n%s", selection->notes.items[i]);
        }
    }
    return !failed(context);
}
