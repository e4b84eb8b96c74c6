// patcher FILE...: patches the games that it finds, or with --dry-run shows what that would change.
#include "patcher/cli/edits.h"
#include "patcher/cli/jobs.h"
#include "patcher/cli/map.h"
#include "patcher/cli/report.h"
#include "patcher/cli/writing.h"
#include "patcher/front/destination.h"
#include "patcher/tables/catalog_read.h"

typedef struct {
    Selection selection;
    Jobs jobs;

    const char *refusal; // With --dry-run: why the real run would fail, or NULL.
} Outcome;

// What --all would add, if the user has made no choice.
static Strings more_patches(const Cli *cli, const Job *job) {
    const Choice *choice = &cli->options.choice;
    Strings more = {0};
    if (choice->all || choice->only.count || choice->with.count || choice->without.count) {
        return more;
    }
    Patches offered = offered_patches(cli->context, &cli->catalog, job);
    for (size_t i = 0; i < offered.count; i++) {
        const char *name = offered.items[i]->name;
        if (!strings_hold(job->patched.label.patches, name) &&
            !strings_hold(job->patched.chosen.displaced, name)) {
            APPEND(cli->context, more, name);
        }
    }
    return more;
}

static void report_file(Json *json, const Candidate *candidate, const char *output,
                        Bytes contents) {
    Digest digest = sha256(contents);
    report_origin(json, candidate);
    json_string(json, "output", output);
    json_hex(json, "sha256", digest_bytes(&digest));
}

static void report_job(const Cli *cli, const Job *job) {
    Json *json = cli->json;
    report_file(json, job->selected.candidate, job->output, job->patched.file);
    json_bool(json, "written", !cli->options.dry_run);
    report_label(json, &job->patched.label);
    json_strings(json, "skipped", job->patched.chosen.skipped);
    json_strings(json, "removed", job->removed);
    json_strings(json, "other_builds", job->selected.other_builds);
    json_strings(json, "notes", job->notes);
    json_array(json, "companions");
    for (EACH(const Output, output, cli->outputs.files)) {
        if (output->job == job && output->companion) {
            json_object(json, NULL);
            report_file(json, output->companion, output->path, output->contents);
            json_end(json);
        }
    }
    json_end(json);
    report_map(cli, &job->patched);
    if (cli->options.dry_run) {
        report_edits(cli, &job->patched);
    }
}

static void report_json(const Cli *cli, const Outcome *outcome) {
    if (cli->options.dry_run) {
        json_string(cli->json, "refusal", outcome->refusal);
    }
    if (outcome->jobs.count == 1) {
        report_job(cli, outcome->jobs.items[0]);
        return;
    }
    json_array(cli->json, "games");
    for (size_t i = 0; i < outcome->jobs.count; i++) {
        json_object(cli->json, NULL);
        report_job(cli, outcome->jobs.items[i]);
        json_end(cli->json);
    }
    json_end(cli->json);
    json_strings(cli->json, "notes", outcome->selection.notes);
}

static void print_outputs(const Cli *cli) {
    for (EACH(const Output, output, cli->outputs.files)) {
        text_format(cli->out, "%s %s", cli->options.dry_run ? "Would write" : "Wrote",
                    output->path);
        if (output->companion) {
            text_format(cli->out, ", from %s", output->companion->path);
        }
        text_put(cli->out, "\n");
    }
}

static void print_job(const Cli *cli, const Job *job) {
    const Patched *patched = &job->patched;
    text_format(cli->out, "%s: ", job->selected.candidate->path);
    print_build(cli, &patched->label);
    print_names(cli->out, "Other builds were found too. Choose one of them with --build: ",
                job->selected.other_builds);
    print_names(cli->out, "Patches: ", patched->label.patches);
    print_names(cli->out, "Removed, because you did not choose them this time: ", job->removed);
    print_names(cli->out,
                "Skipped, because this build cannot have them: ", patched->chosen.skipped);
    print_sentences(cli->out, "Note: ", job->notes);
    print_names(cli->out, "--all would add: ", more_patches(cli, job));
}

// The result comes first, and the addresses, which few readers want, come last.
static void report_text(const Cli *cli, const Outcome *outcome) {
    bool has_several = outcome->jobs.count > 1;
    print_outputs(cli);
    for (size_t i = 0; i < outcome->jobs.count; i++) {
        text_put(cli->out, has_several ? "\n" : "");
        print_job(cli, outcome->jobs.items[i]);
    }
    print_sentences(cli->out, "Note: ", outcome->selection.notes);
    for (size_t i = 0; i < outcome->jobs.count; i++) {
        const Job *job = outcome->jobs.items[i];
        if (has_several && (cli->options.dry_run || job->patched.label.globals.count)) {
            text_format(cli->out, "\nIn %s:\n", job->output);
        }
        if (cli->options.dry_run) {
            report_edits(cli, &job->patched);
        }
        print_globals(cli->out, &job->patched.label);
    }
}

static void note_refusal(Cli *cli, Outcome *outcome) {
    outcome->refusal = foresee_refusal(cli);
    if (outcome->refusal) {
        const char *note =
            join_strings(cli->context, "The real run would be refused: ", outcome->refusal);
        APPEND(cli->context, outcome->selection.notes, note);
    }
}

// With a mod, all tables have been read already.
static bool load_patches(Cli *cli, const Selection *selection) {
    if (cli->options.mods.count || cli->given_mods.count) {
        return true;
    }
    const Candidate *first = selection->games.items[0].candidate;
    // The suffix that an input's name has from an earlier run may be that of any game's patch.
    bool needs_all = selection->games.count > 1 || has_earlier_suffix(first);
    return catalog_read_patches(cli->context, &cli->catalog,
                                needs_all ? NULL : first->identity->label.game);
}

static bool plan(Cli *cli, Outcome *outcome) {
    Inventory inventory;
    if (!gather_operands(cli, &inventory) ||
        !select_by_options(cli, &inventory, &outcome->selection) ||
        !load_patches(cli, &outcome->selection) ||
        !patch_selection(cli, &outcome->selection, &outcome->jobs)) {
        return false;
    }
    const char *out = cli->options.out;
    if (outcome->jobs.count > 1 && out && string_ends_like(out, ".exe")) {
        return fail(cli->context, STATUS_USAGE,
                    "several games were found, and %s names one file. Give -o a folder, or choose "
                    "one game with --game.",
                    out);
    }
    Destination destination = {.out = out, .fallback = "", .is_forced = cli->options.force};
    if (!plan_patched_games(cli->context, &cli->catalog, &inventory, outcome->jobs, destination,
                            &cli->outputs)) {
        return false;
    }
    return !cli->options.map || plan_map(cli, outcome->jobs);
}

void run_patch(Cli *cli) {
    Outcome outcome = {0};
    if (!plan(cli, &outcome)) {
        return;
    }
    if (cli->options.dry_run) {
        note_refusal(cli, &outcome);
    }
    // The report on one game has one list of notes.
    if (outcome.jobs.count == 1) {
        append_strings(cli->context, &outcome.jobs.items[0]->notes, outcome.selection.notes);
        outcome.selection.notes.count = 0;
    }
    if (!cli->options.dry_run) {
        write_planned_outputs(cli);
    }
    if (failed(cli->context)) {
        return;
    }
    if (cli->json) {
        report_json(cli, &outcome);
    } else {
        report_text(cli, &outcome);
    }
}
