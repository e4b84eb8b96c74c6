// Ranks the candidates: the games to patch, and the rest by how well each explains a failure.
#include "patcher/front/select.h"

bool require_usable(Context *context, const char *path, const Identity *identity) {
    if (identity->state == STATE_DAMAGED) {
        return fail(context, STATUS_DAMAGED,
                    "%s has been changed or damaged since it was patched. %s %s", path,
                    identity->problem,
                    identity->original.size ? "The original can still be had from it."
                                            : "Patch an untouched original again.");
    }
    if (identity->state == STATE_UNSUPPORTED) {
        return fail(context, STATUS_UNSUPPORTED, "%s is not supported. %s", path,
                    identity->problem);
    }
    return true;
}

static bool is_game(const Candidate *candidate) {
    return candidate->identity->state == STATE_ORIGINAL ||
           candidate->identity->state == STATE_PATCHED;
}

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
        APPEND(context, selection->notes, note);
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

// A companion explains nothing while there is a game that cannot be used.
static int weight_of(const Candidate *candidate) {
    if (candidate->identity->state == STATE_DAMAGED) {
        return 4;
    }
    if (candidate->identity->companion) {
        return 2;
    }
    return candidate->is_likely ? 3 : 1;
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

static void fail_empty(Context *context, const Catalog *catalog, Strings inputs,
                       const Inventory *inventory, const Candidate *best) {
    const char *more = "Use a disc, folder or archive that has the game.";
    if (inventory->is_by_name) {
        more = format_string(context, "It was searched four levels down, for: %s.",
                             list_strings(context, sought_names(context, catalog)));
    } else if (best) {
        more = format_string(context, "It has %s. %s", *best->member ? best->member : "one file",
                             best->identity->problem);
    }
    fail(context, STATUS_UNSUPPORTED, "%s is not supported. It is %s with no game in it. %s",
         inputs.items[inputs.count - 1], inventory->kind, more);
}

static void fail_without_game(Context *context, const Catalog *catalog, Strings inputs,
                              const Inventory *inventory, Selection *selection) {
    // None was selected, so any game that is there has been filtered out.
    Strings games = list_games(context, inventory);
    if (games.count) {
        fail(context, STATUS_UNSUPPORTED, "no such game or build was found, but only: %s.",
             list_strings(context, games));
    }
    if (failed(context)) {
        return;
    }
    const Candidate *best = NULL;
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (!best || weight_of(candidate) > weight_of(best)) {
            best = candidate;
        }
    }
    if (best && best->is_likely) {
        selection->culprit = best;
        require_usable(context, best->path, best->identity);
    } else {
        fail_empty(context, catalog, inputs, inventory, best);
    }
}

// A disc has each game for other processors too, which nobody needs to hear of.
static bool is_worth_a_note(const Selection *selection, const Candidate *candidate) {
    const Game *similar_game = candidate->identity->similar_game;
    for (EACH(const SelectedGame, selected, selection->games)) {
        if (candidate->member && similar_game &&
            strings_equal(similar_game->name, selected->candidate->identity->label.game)) {
            return false;
        }
    }
    return !is_game(candidate) && candidate->is_likely && !candidate->identity->companion;
}

bool select_games(Context *context, const Catalog *catalog, Strings inputs,
                  const Inventory *inventory, GameFilter filter, Selection *selection) {
    *selection = (Selection){0};
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (is_game(candidate) && passes_filter(candidate, filter)) {
            consider(context, catalog, candidate, selection);
        }
    }
    if (!selection->games.count && !failed(context)) {
        fail_without_game(context, catalog, inputs, inventory, selection);
    }
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (!filter.game && is_worth_a_note(selection, candidate)) {
            const char *note = format_string(context, "%s was left out. %s", candidate->path,
                                             candidate->identity->problem);
            APPEND(context, selection->notes, note);
        }
    }
    return !failed(context);
}
