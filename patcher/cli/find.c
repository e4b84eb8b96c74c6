// patcher find: a site line for each match of a pattern, in every build that it is given.
#include "patcher/author/draft.h"
#include "patcher/author/pattern.h"
#include "patcher/author/touched.h"
#include "patcher/cli/jobs.h"
#include "patcher/cli/report.h"
#include "patcher/cli/spelling.h"

typedef struct {
    Cli *cli;
    Pattern pattern;
    const Game *game; // That --game names, or NULL.
    LIST(const Build *) searched;
} Finder;

static void report_match(const Finder *finder, const Identity *original, uint32_t rva,
                         const char *name) {
    const Cli *cli = finder->cli;
    Bytes bytes = bytes_limit(pe_bytes_at(&original->image, rva), finder->pattern.size);
    Strings names = touched_names(cli->context, original, rva, bytes);
    unsigned long long address = original->image.base + rva;
    const char *line =
        format_string(cli->context, "on %-*s site %s bytes 0x%08llx %s", 4, original->build->name,
                      name, address, hex_words(cli->context, bytes));
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "game", original->build->game);
        json_string(cli->json, "build", original->build->name);
        json_address(cli->json, "address", address);
        json_hex(cli->json, "bytes", bytes);
        json_strings(cli->json, "touches", names);
        json_string(cli->json, "line", line);
        json_end(cli->json);
    } else {
        text_format(cli->out, "%s%s%s\n", line, names.count ? "  # " : "",
                    list_strings(cli->context, names));
    }
}

// All editions of a build have the same matches.
static bool is_wanted(const Finder *finder, const Build *build) {
    const char *wanted = finder->cli->options.build;
    for (size_t i = 0; i < finder->searched.count; i++) {
        if (finder->searched.items[i] == build) {
            return false;
        }
    }
    return (!finder->game || strings_equal(finder->game->name, build->game)) &&
           (!wanted || strings_alike(wanted, build->name));
}

static void search(Finder *finder, const Candidate *candidate) {
    Cli *cli = finder->cli;
    const Job *job = job_open(cli->context, &cli->catalog, (SelectedGame){.candidate = candidate});
    Matches matches;
    if (!job || !is_wanted(finder, job->original->build) ||
        !APPEND(cli->context, finder->searched, job->original->build) ||
        !find_matches(cli->context, &job->original->image, &finder->pattern, &matches)) {
        return;
    }
    if (!cli->json) {
        text_format(cli->out, "# %s: %s, build %s: %zu found\n", candidate->path, job->game->title,
                    job->original->build->name, matches.count);
    }
    for (size_t i = 0; i < matches.count; i++) {
        const char *name =
            matches.count == 1 ? "found" : format_string(cli->context, "found_%zu", i + 1);
        report_match(finder, job->original, matches.items[i], name);
    }
}

void run_find(Cli *cli) {
    Options *options = &cli->options;
    Finder finder = {.cli = cli};
    if (!read_pattern(cli->context, options->operands.items[0], &finder.pattern)) {
        return;
    }
    options->operands = (Strings){options->operands.items + 1, options->operands.count - 1};
    Inventory inventory;
    Selection selection;
    if (!gather_operands(cli, &inventory) || !select_by_options(cli, &inventory, &selection)) {
        return;
    }
    finder.game =
        options->game ? parse_game_name(cli->context, &cli->catalog, options->game) : NULL;
    if (cli->json) {
        json_strings(cli->json, "notes", selection.notes);
        json_array(cli->json, "matches");
    }
    for (size_t i = 0; !cli->json && i < selection.notes.count; i++) {
        text_format(cli->out, "# %s\n", selection.notes.items[i]);
    }
    for (EACH(const Candidate, candidate, inventory.candidates)) {
        if (!failed(cli->context) && !candidate->identity->problem) {
            search(&finder, candidate);
        }
    }
}
