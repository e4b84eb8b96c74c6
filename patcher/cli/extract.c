// patcher extract: writes a game's pictures, sounds and texts into a folder, as a mod to edit.
#include "patcher/author/extract.h"
#include "patcher/cli/drafts.h"
#include "patcher/cli/jobs.h"
#include "patcher/cli/report.h"
#include "patcher/cli/spelling.h"
#include "patcher/front/paths.h"
#include "pe/imports.h"

// The patch is named after its folder, unless that has a name like "." or "My Skin".
static const char *patch_name(Context *context, const char *folder) {
    const char *path =
        copy_string(context, bytes_limit(bytes_of_string(folder), strlen(folder) - 1));
    if (check_patch_name(context, name_of(path))) {
        return name_of(path);
    }
    take_error(context);
    return "skin";
}

static bool is_dll_of(const Game *game, const Candidate *candidate) {
    const Companion *found = candidate->identity->companion;
    for (EACH(const Companion, companion, game->companions)) {
        if (found && strings_alike(found->dll, companion->dll)) {
            return true;
        }
    }
    return false;
}

// Only its pictures are read, so a DLL for another processor will do if there is no better one.
static const Candidate *find_dll(const Inventory *inventory, const Job *job) {
    const Candidate *found = NULL;
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (!is_dll_of(job->game, candidate)) {
            continue;
        }
        if (candidate->identity->image.machine == job->original->image.machine) {
            return candidate;
        }
        found = candidate;
    }
    return found;
}

// A DLL that was not given is sought beside the game, if the game loads it.
static const Candidate *seek_dll(Cli *cli, const Inventory *inventory, const Job *job,
                                 Draft *draft) {
    Context *context = cli->context;
    const Candidate *game = job->selected.candidate;
    const Candidate *found = find_dll(inventory, job);
    for (EACH(const Companion, companion, job->game->companions)) {
        if (found || !pe_imports_dll(&job->original->image, companion->dll)) {
            continue;
        }
        Inventory nearby;
        if (!game->is_in_folder &&
            gather_nearby(context, &cli->catalog, folder_of(context, game->input), &nearby)) {
            append_strings(context, &cli->outputs.inputs, nearby.files);
            found = find_dll(&nearby, job);
        }
        if (!found) {
            LEAVE_OUT(draft,
                      "The pictures in %s, which was not found. To get them, put that file beside "
                      "the game or name it too.",
                      companion->dll);
        }
    }
    return found;
}

// The DLL of a game, if nothing else that the user can have meant was given. Otherwise NULL.
static const Candidate *find_lone_dll(const Inventory *inventory) {
    const Candidate *found = NULL;
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (candidate->identity->companion) {
            found = found ? found : candidate;
        } else if (candidate->is_likely) {
            return NULL;
        }
    }
    return found;
}

// A file is known as a companion only because some game's table names it.
static const Game *game_of_dll(const Catalog *catalog, const Candidate *dll) {
    const Game *game = catalog->games.items;
    while (!is_dll_of(game, dll)) {
        game++;
    }
    return game;
}

typedef struct {
    const Candidate *game; // Either may be NULL.
    const Candidate *dll;
    const char *build;
    Extraction extraction;
} Origin;

static bool find_origin(Cli *cli, Draft *draft, Origin *origin) {
    Context *context = cli->context;
    Inventory inventory = {0};
    const Job *job = open_one_game(cli, cli->options.operands, &inventory);
    if (job) {
        origin->game = job->selected.candidate;
        origin->dll = seek_dll(cli, &inventory, job, draft);
        origin->build = job->original->build->name;
        origin->extraction.game = job->game;
        origin->extraction.program = &job->original->image;
    } else if (context->status == STATUS_UNSUPPORTED && find_lone_dll(&inventory)) {
        take_error(context);
        origin->dll = find_lone_dll(&inventory);
        origin->extraction.game = game_of_dll(&cli->catalog, origin->dll);
    } else {
        return false;
    }
    if (origin->dll) {
        origin->extraction.companion = &origin->dll->identity->image;
    }
    if (origin->game && origin->game->identity->state == STATE_PATCHED) {
        APPEND(context, draft->notes, "The game is patched, and these files are the original's.");
    }
    append_strings(context, &cli->outputs.inputs, inventory.files);
    return !failed(context);
}

static void report(const Cli *cli, const Draft *draft, const Origin *origin, const char *table) {
    Strings paths = {0};
    if (origin->game) {
        APPEND(cli->context, paths, origin->game->path);
    }
    if (origin->dll) {
        APPEND(cli->context, paths, origin->dll->path);
    }
    if (cli->json) {
        json_string(cli->json, "game", origin->extraction.game->name);
        json_string(cli->json, "build", origin->build);
        json_strings(cli->json, "inputs", paths);
    } else {
        print_names(cli->out, "Read ", paths);
        text_format(cli->out, "Wrote the table %s. Files beside it: %zu\n", table,
                    draft->files.count);
    }
    report_draft(cli, draft, table);
}

void run_extract(Cli *cli) {
    Context *context = cli->context;
    const char *folder = join_path(context, cli->options.out, "");
    Draft draft = draft_open(context, patch_name(context, folder));
    const char *table = join_path(context, folder, join_strings(context, draft.name, ".patch"));
    Origin origin = {.extraction = {.catalog = &cli->catalog}};
    if (find_origin(cli, &draft, &origin) && draft_from_resources(&draft, origin.extraction) &&
        write_draft(cli, &draft, table)) {
        report(cli, &draft, &origin, table);
    }
}
