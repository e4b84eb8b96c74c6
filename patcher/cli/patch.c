// patcher FILE...: patches the games that it finds, or with --dry-run shows what that would change.
#include "patcher/cli/edits.h"
#include "patcher/cli/jobs.h"
#include "patcher/cli/map.h"
#include "patcher/cli/report.h"
#include "patcher/cli/writing.h"

typedef struct {
    Selection selection;
    Jobs jobs;
    OutputPlan outputs;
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
        if (!strings_hold(job->patched.label.patches, offered.items[i]->name)) {
            APPEND(cli->context, more, offered.items[i]->name);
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

static void report_job(const Cli *cli, const Outcome *outcome, const Job *job) {
    Json *json = cli->json;
    report_file(json, job->selected.candidate, job->output, job->patched.file);
    json_bool(json, "written", !cli->options.dry_run);
    report_label(json, &job->patched.label);
    json_strings(json, "skipped", job->patched.chosen.skipped);
    json_strings(json, "removed", job->removed);
    json_strings(json, "other_builds", job->selected.other_builds);
    json_strings(json, "notes", job->notes);
    json_array(json, "companions");
    for (EACH(const Output, output, outcome->outputs.files)) {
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
        report_job(cli, outcome, outcome->jobs.items[0]);
        return;
    }
    json_array(cli->json, "games");
    for (size_t i = 0; i < outcome->jobs.count; i++) {
        json_object(cli->json, NULL);
        report_job(cli, outcome, outcome->jobs.items[i]);
        json_end(cli->json);
    }
    json_end(cli->json);
    json_strings(cli->json, "notes", outcome->selection.notes);
}

static void print_job(const Cli *cli, const Outcome *outcome, const Job *job) {
    const Patched *patched = &job->patched;
    text_format(cli->out, "%s: ", job->selected.candidate->path);
    print_build(cli, &patched->label);
    print_names(cli->out, "The newest 32-bit build is preferred. --build takes another found: ",
                job->selected.other_builds);
    print_names(cli->out, "Patches: ", patched->label.patches);
    print_names(cli->out, "Removed, as not chosen this time: ", job->removed);
    print_names(cli->out, "Skipped, as unavailable on this build: ", patched->chosen.skipped);
    print_globals(cli->out, &patched->label);
    if (cli->options.dry_run) {
        report_edits(cli, patched);
    }
    for (EACH(const Output, output, outcome->outputs.files)) {
        if (output->job == job || !output->job) {
            text_format(cli->out, "%s %s%s%s\n", cli->options.dry_run ? "Would write" : "Wrote",
                        output->path, output->companion ? ", from " : "",
                        output->companion ? output->companion->path : "");
        }
    }
    print_sentences(cli->out, "Note: ", job->notes);
    print_names(cli->out, "--all would add: ", more_patches(cli, job));
}

static void report_text(const Cli *cli, const Outcome *outcome) {
    for (size_t i = 0; i < outcome->jobs.count; i++) {
        text_put(cli->out, i ? "\n" : "");
        print_job(cli, outcome, outcome->jobs.items[i]);
    }
    print_sentences(cli->out, "Note: ", outcome->selection.notes);
}

static void foresee(const Cli *cli, Outcome *outcome) {
    Context trial;
    context_open(&trial, cli->context->allocator);
    if (!foresee_writing(cli, &trial, &outcome->outputs)) {
        outcome->refusal = copy_string(cli->context, bytes_of_string(trial.message));
        const char *note =
            join_bytes(cli->context, bytes_of_string("The real run would be refused: "),
                       bytes_of_string(trial.message));
        APPEND(cli->context, outcome->selection.notes, note);
    }
    context_close(&trial);
}

static bool plan(const Cli *cli, Outcome *outcome) {
    Inventory inventory;
    if (!gather_operands(cli, &inventory) ||
        !select_by_options(cli, &inventory, &outcome->selection) ||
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
    return plan_patched_games(cli->context, &cli->catalog, &inventory, outcome->jobs,
                              (Destination){out, ""}, &outcome->outputs) &&
           (!cli->options.map || plan_map(cli, outcome->jobs, &outcome->outputs));
}

void run_patch(Cli *cli) {
    Outcome outcome = {0};
    if (!plan(cli, &outcome)) {
        return;
    }
    if (cli->options.dry_run) {
        foresee(cli, &outcome);
    }
    // The report on one game has one list of notes.
    if (outcome.jobs.count == 1) {
        for (size_t i = 0; i < outcome.selection.notes.count; i++) {
            APPEND(cli->context, outcome.jobs.items[0]->notes, outcome.selection.notes.items[i]);
        }
        outcome.selection.notes.count = 0;
    }
    if (!failed(cli->context) &&
        (cli->options.dry_run || write_planned_outputs(cli, &outcome.outputs))) {
        (cli->json ? report_json : report_text)(cli, &outcome);
    }
}
