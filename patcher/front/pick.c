// Ranks the finds: the games to patch, and the rest by how well each explains a failure.
#include "patcher/front/pick.h"

bool require_sound(Context *context, const char *path, const Identity *identity) {
    if (identity->state == STATE_DAMAGED) {
        return fail(context, STATUS_DAMAGED,
                    "%s has been changed or damaged since it was patched. %s %s", path,
                    identity->problem,
                    identity->original.size ? "The original can still be had from it."
                                            : "Patch an untouched original again.");
    }
    return identity->state != STATE_UNSUPPORTED ||
           fail(context, STATUS_UNSUPPORTED, "%s is not supported. %s", path, identity->problem);
}

static bool is_game(const Find *find) {
    return find->identity->state == STATE_ORIGINAL || find->identity->state == STATE_PATCHED;
}

static bool is_wished(const Find *find, Wish wish) {
    const Label *label = &find->identity->label;
    return (!wish.game || strings_equal(wish.game, label->game)) &&
           (!wish.build || strings_alike(wish.build, label->build));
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

static void note_second_copy(Context *context, const Find *first, const Find *second,
                             Picks *picks) {
    if (!digests_equal(first->identity->sha256, second->identity->sha256)) {
        const char *note = format_string(
            context, "%s was left out: it is another copy of the build in %s. Give it by itself.",
            second->path, first->path);
        APPEND(context, picks->notes, note);
    }
}

static void consider(Context *context, const Catalog *catalog, const Find *find, Picks *picks) {
    const Label *label = &find->identity->label;
    for (EACH(Pick, pick, picks->games)) {
        const Label *best = &pick->find->identity->label;
        if (!strings_equal(best->game, label->game)) {
            continue;
        }
        bool wins = is_better(catalog, label, best);
        const char *loser = wins ? best->build : label->build;
        if (strings_equal(best->build, label->build)) {
            note_second_copy(context, pick->find, find, picks);
        } else if (!strings_hold(pick->other_builds, loser)) {
            APPEND(context, pick->other_builds, loser);
        }
        pick->find = wins ? find : pick->find;
        return;
    }
    APPEND(context, picks->games, (Pick){.find = find});
}

// A companion explains nothing while there is a game that cannot be used.
static int weight_of(const Find *find) {
    if (find->identity->state == STATE_DAMAGED) {
        return 4;
    }
    if (find->identity->companion) {
        return 2;
    }
    return find->is_likely ? 3 : 1;
}

static bool fail_unwished(Context *context, const Haul *haul) {
    Strings found = {0};
    for (EACH(const Find, find, haul->finds)) {
        const Label *label = &find->identity->label;
        const char *name =
            is_game(find) ? format_string(context, "%s %s", label->game, label->build) : NULL;
        if (name && !strings_hold(found, name)) {
            APPEND(context, found, name);
        }
    }
    return found.count &&
           !fail(context, STATUS_UNSUPPORTED, "no such game or build was found, but only: %s.",
                 list_strings(context, found));
}

static void fail_empty(Context *context, const Catalog *catalog, Strings inputs, const Haul *haul,
                       const Find *best) {
    const char *more = "Use a disc, folder or archive that has the game.";
    if (haul->is_by_name) {
        more = format_string(context, "It was searched four levels down, for: %s.",
                             list_strings(context, sought_names(context, catalog)));
    } else if (best) {
        more = format_string(context, "It has %s. %s", *best->member ? best->member : "one file",
                             best->identity->problem);
    }
    fail(context, STATUS_UNSUPPORTED, "%s is not supported. It is %s with no game in it. %s",
         inputs.items[inputs.count - 1], haul->kind, more);
}

static void explain(Context *context, const Catalog *catalog, Strings inputs, const Haul *haul,
                    Picks *picks) {
    if (fail_unwished(context, haul) || failed(context)) {
        return;
    }
    const Find *best = NULL;
    for (EACH(const Find, find, haul->finds)) {
        best = !best || weight_of(find) > weight_of(best) ? find : best;
    }
    if (best && best->is_likely) {
        picks->culprit = best;
        require_sound(context, best->path, best->identity);
    } else {
        fail_empty(context, catalog, inputs, haul, best);
    }
}

// A disc has each game for other processors too, which nobody needs to hear of.
static bool is_worth_a_note(const Picks *picks, const Find *find) {
    const Game *kin = find->identity->kin;
    for (EACH(const Pick, pick, picks->games)) {
        if (find->member && kin && strings_equal(kin->name, pick->find->identity->label.game)) {
            return false;
        }
    }
    return !is_game(find) && find->is_likely && !find->identity->companion;
}

bool pick_games(Context *context, const Catalog *catalog, Strings inputs, const Haul *haul,
                Wish wish, Picks *picks) {
    *picks = (Picks){0};
    for (EACH(const Find, find, haul->finds)) {
        if (is_game(find) && is_wished(find, wish)) {
            consider(context, catalog, find, picks);
        }
    }
    if (!picks->games.count && !failed(context)) {
        explain(context, catalog, inputs, haul, picks);
    }
    for (EACH(const Find, find, haul->finds)) {
        if (!wish.game && is_worth_a_note(picks, find)) {
            const char *note =
                format_string(context, "%s was left out. %s", find->path, find->identity->problem);
            APPEND(context, picks->notes, note);
        }
    }
    return !failed(context);
}
