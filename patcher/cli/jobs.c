// Shares one choice of patches out among several games.
#include "patcher/cli/jobs.h"

#include "patcher/cli/report.h"
#include "patcher/cli/spelling.h"
#include "patcher/front/dropped.h"
#include "patcher/front/os.h"
#include "patcher/front/sources.h"

static bool is_missing(Context *context, const char *path) {
    OsKind kind = OS_FILE;
    uint64_t size = 0;
    return !os_examine(context, path, &kind, &size) && kind == OS_MISSING;
}

static bool gather_all(const Cli *cli, Inventory *inventory) {
    const Options *options = &cli->options;
    // A mistake in the name is reported when the games are selected.
    const Game *game =
        options->game ? parse_game_name(cli->context, &cli->catalog, options->game) : NULL;
    take_error(cli->context);
    GatherOptions gathering = {.game = game ? game->name : NULL};
    *inventory = (Inventory){0};
    for (size_t i = 0; i < options->operands.count && !failed(cli->context); i++) {
        gather(cli->context, &cli->catalog, options->operands.items[i], gathering, inventory);
    }
    return !failed(cli->context);
}

// A mod may describe more games and builds, so the operands are then looked at again.
static bool use_given_mods(Cli *cli, Inventory *inventory) {
    Context *context = cli->context;
    Strings mods = {0};
    append_strings(context, &mods, cli->options.mods);
    append_strings(context, &mods, cli->given_mods);
    if (!load_tables(context, mods, &cli->catalog, &cli->mod_files) ||
        !gather_all(cli, inventory)) {
        return false;
    }
    for (EACH(Input, input, inventory->inputs)) {
        input->is_mod = strings_hold(cli->given_mods, input->path);
    }
    return true;
}

bool gather_operands(Cli *cli, Inventory *inventory) {
    Context *context = cli->context;
    Strings operands = cli->options.operands;
    bool is_patching = cli->options.command == COMMAND_PATCH;
    bool is_first_missing = is_patching && is_missing(context, operands.items[0]);
    const char *command =
        is_first_missing ? suggest(context, operands.items[0], command_words()) : "";
    if (*command) {
        return fail(context, operands.count > 1 ? STATUS_USAGE : STATUS_SYSTEM,
                    "there is no command or file '%s'.%s", operands.items[0], command);
    }
    const char *last = operands.items[operands.count - 1];
    if (is_patching && operands.count == 2 && !cli->options.out && !is_first_missing &&
        is_missing(context, last)) {
        return fail(context, STATUS_USAGE,
                    "there is no file '%s'. If that is to be the output, put -o before it.", last);
    }
    if (!gather_all(cli, inventory)) {
        return false;
    }
    cli->given_mods = mark_mods(context, inventory);
    return is_patching && cli->given_mods.count ? use_given_mods(cli, inventory) : !failed(context);
}

bool select_by_options(const Cli *cli, const Inventory *inventory, Selection *selection) {
    const Options *options = &cli->options;
    const Game *game =
        options->game ? parse_game_name(cli->context, &cli->catalog, options->game) : NULL;
    if (failed(cli->context)) {
        return false;
    }
    GameFilter filter = {game ? game->name : NULL, options->build};
    Context *context = cli->context;
    if (select_games(context, &cli->catalog, inventory, filter, selection)) {
        append_strings(context, &selection->notes, selection->copy_notes);
        return !failed(context);
    }
    if (context->status == STATUS_UNSUPPORTED && cli->given_mods.count &&
        options->command != COMMAND_PATCH) {
        advise(context, "A mod follows --patches.");
    } else if (selection->culprit) {
        advise_on(context, selection->culprit->identity);
    }
    return false;
}

Job *open_one_game(Cli *cli, Strings inputs, Inventory *inventory) {
    cli->options.operands = inputs;

    Selection selection;
    if (!gather_operands(cli, inventory) || !select_by_options(cli, inventory, &selection)) {
        return NULL;
    }
    if (selection.games.count > 1) {
        fail(cli->context, STATUS_USAGE, "several games were found. Choose one with --game.");
        return NULL;
    }
    return job_open(cli->context, &cli->catalog, selection.games.items[0]);
}

static void advise_listing(Context *context, Jobs jobs) {
    const char *game = jobs.count == 1 ? jobs.items[0]->game->name : "";
    advise(context, "'patcher list%s%s' shows what each build has, and --with adds it.",
           *game ? " " : "", game);
}

static void fail_unknown(const Cli *cli, Jobs jobs, const char *word) {
    Strings names = {0};
    for (size_t i = 0; i < jobs.count; i++) {
        for (EACH(const Patch, patch, cli->catalog.patches)) {
            if (patch_is_offered(&cli->catalog, patch, jobs.items[i]->game->name)) {
                APPEND(cli->context, names, patch->name);
            }
        }
    }
    fail(cli->context, STATUS_USAGE, "there is no patch '%s' for %s.%s", word,
         jobs.count == 1 ? "this game" : "these games", suggest(cli->context, word, names));
    advise_listing(cli->context, jobs);
}

// The names of those `words` that the game has. One that no game has is an error.
static Strings names_for(const Cli *cli, Jobs jobs, const Job *job, Strings words) {
    Strings names = {0};
    for (size_t i = 0; i < words.count && !failed(cli->context); i++) {
        bool is_known = false;
        for (size_t j = 0; j < jobs.count; j++) {
            const Patch *patch =
                parse_patch_name(&cli->catalog, jobs.items[j]->game->name, words.items[i]);
            is_known |= patch != NULL;
            if (patch && jobs.items[j] == job) {
                APPEND(cli->context, names, patch->name);
            }
        }
        if (!is_known) {
            fail_unknown(cli, jobs, words.items[i]);
        }
    }
    return names;
}

// A mod that is given as a FILE is meant to be used, so its patches come unasked.
static void add_given_mods(const Cli *cli, const Job *job, Strings *names) {
    Patches offered = offered_patches(cli->context, &cli->catalog, job);
    for (size_t i = 0; i < offered.count; i++) {
        const Patch *patch = offered.items[i];
        for (size_t j = 0; !patch->is_built_in && j < cli->given_mods.count; j++) {
            if (is_within_mod(cli->context, patch->source.path, cli->given_mods.items[j])) {
                APPEND(cli->context, *names, patch->name);
            }
        }
    }
}

// False also if the choice leaves nothing for this game, which is an error only if no other
// game can be patched.
static bool patch_job(const Cli *cli, Jobs jobs, Job *job, bool is_last_chance) {
    Choice choice = cli->options.choice;
    choice.has_no_default = choice.only.count;
    choice.only = names_for(cli, jobs, job, choice.only);
    choice.with = names_for(cli, jobs, job, choice.with);
    choice.without = names_for(cli, jobs, job, choice.without);
    // --all takes them anyway, and then a conflict among them is only a note.
    if (cli->given_mods.count && !choice.has_no_default && !choice.all) {
        add_given_mods(cli, job, &choice.with);
    }
    if (failed(cli->context)) {
        return false;
    }
    if (job_patch(cli->context, &cli->catalog, job, choice)) {
        return true;
    }
    if (job->patched.chosen.is_empty && !is_last_chance) {
        take_error(cli->context);
    } else if (job->patched.chosen.is_wrong) {
        advise_listing(cli->context, jobs);
    }
    return false;
}

static void note_unused_mods(const Cli *cli, Strings mods, Jobs jobs, Strings *notes) {
    Context *context = cli->context;
    for (size_t i = 0; i < mods.count && !failed(context); i++) {
        Strings offered;
        const char *note =
            explain_unused_mod(context, &cli->catalog, mods.items[i], jobs, &offered);
        if (note && offered.count) {
            note = format_string(context, "%s You can add these with --with: %s.", note,
                                 list_strings(context, offered));
        }
        if (note) {
            APPEND(context, *notes, note);
        }
    }
}

bool patch_selection(const Cli *cli, Selection *selection, Jobs *jobs) {
    Context *context = cli->context;
    // A table that does not say what it is may well be a patch that is named.
    if (cli->catalog.faults.count) {
        return fail_again(context, STATUS_USAGE, cli->catalog.faults.items[0]);
    }
    for (size_t i = 0; i < cli->given_mods.count; i++) {
        const char *note =
            format_string(context, "%s was read as a mod.", cli->given_mods.items[i]);
        APPEND(context, selection->notes, note);
    }
    Jobs all = {0};
    for (EACH(const SelectedGame, selected, selection->games)) {
        Job *job = job_open(context, &cli->catalog, *selected);
        APPEND(context, all, job);
    }
    for (size_t i = 0; i < all.count && !failed(context); i++) {
        Job *job = all.items[i];
        bool is_last_chance = i + 1 == all.count && !jobs->count;
        if (patch_job(cli, all, job, is_last_chance)) {
            APPEND(context, *jobs, job);
        } else {
            const char *note = format_string(
                context, "%s was left out, since no patch of it is chosen.", job->game->title);
            APPEND(context, selection->notes, note);
        }
    }
    note_unused_mods(cli, cli->options.mods, *jobs, &selection->notes);
    note_unused_mods(cli, cli->given_mods, *jobs, &selection->notes);
    return !failed(context);
}
