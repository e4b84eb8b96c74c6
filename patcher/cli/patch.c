// patcher FILE: patches a game, or with --dry-run shows what that would change.
#include "patcher/apply.h"
#include "patcher/cli/files.h"
#include "patcher/cli/report.h"
#include "pe/imports.h"

enum { BYTES_PER_LINE = 24 };

typedef struct {
    const char *input;
    const char *output;
    Patched patched;
    Strings notes;
} Outcome;

static const char *suffix_for(const Plan *plan) {
    for (EACH(const Member, member, plan->members)) {
        const Patch *patch = member->patch;
        if (patch->suffix && !patch->is_helper) {
            return patch->suffix;
        }
    }
    return "plus";
}

static void add_notes(const Cli *cli, Outcome *outcome) {
    Context *context = cli->context;
    outcome->notes = outcome->patched.notes;
    const Game *game = find_game(&cli->catalog, outcome->patched.label.game);
    for (EACH(const Companion, companion, game->companions)) {
        if (pe_imports_dll(&outcome->patched.image, companion->dll) &&
            !has_neighbour(context, outcome->output, companion->dll)) {
            const char *note = format_string(context, "%s", companion->text);
            APPEND(context, outcome->notes, note);
        }
    }
    if (looks_like_installer(name_of(outcome->output))) {
        APPEND(context, outcome->notes,
               "Windows asks for administrator rights to run a program with \"patch\", \"setup\", "
               "\"install\" or \"update\" in its name. Rename the output to avoid that.");
    }
}

static void print_bytes(Text *out, const char *heading, Bytes bytes) {
    for (size_t at = 0; at < bytes.size; at += BYTES_PER_LINE) {
        text_format(out, "    %-*s", 5, at ? "" : heading);
        text_put_hex(out, bytes_limit(bytes_from(bytes, at), BYTES_PER_LINE), " ");
        text_put(out, "\n");
    }
}

static void report_change(const Cli *cli, uint64_t base, const PeChange *change) {
    if (cli->json) {
        json_object(cli->json, NULL);
        json_address(cli->json, "address", base + change->rva);
        json_number(cli->json, "offset", change->offset);
        json_string(cli->json, "patch", change->owner);
        json_string(cli->json, "purpose", change->purpose);
        json_hex(cli->json, "old", change->before);
        json_hex(cli->json, "new", change->after);
        json_end(cli->json);
        return;
    }
    text_format(cli->out, "  0x%08llx  %s: %s\n", (unsigned long long)base + change->rva,
                change->owner ? change->owner : "patcher", change->purpose);
    print_bytes(cli->out, "old", change->before);
    print_bytes(cli->out, "new", change->after);
}

static void report_changes(const Cli *cli, const Patched *patched) {
    uint32_t at = patched->image.header_at + PE_AT_CHECKSUM;
    PeChange checksum = {at,
                         at,
                         bytes_slice(patched->edit.original->file, at, 4),
                         bytes_slice(patched->file, at, 4),
                         NULL,
                         "CheckSum"};
    for (EACH(const PeChange, change, patched->edit.changes)) {
        report_change(cli, patched->image.base, change);
    }
    report_change(cli, patched->image.base, &checksum);
}

static size_t record_size(const Patched *patched) {
    return patched->file.size - pe_edit_size(&patched->edit);
}

static void report_json(const Cli *cli, const Outcome *outcome) {
    const Patched *patched = &outcome->patched;
    Digest digest = sha256(patched->file);
    json_string(cli->json, "file", outcome->input);
    json_string(cli->json, "output", outcome->output);
    json_bool(cli->json, "written", !cli->options.dry_run);
    json_hex(cli->json, "sha256", digest_bytes(&digest));
    report_label(cli->json, &patched->label);
    json_strings(cli->json, "skipped", patched->chosen.skipped);
    json_strings(cli->json, "notes", outcome->notes);
    if (cli->options.dry_run) {
        json_number(cli->json, "record_size", record_size(patched));
        json_array(cli->json, "edits");
        report_changes(cli, patched);
        json_end(cli->json);
    }
}

static void report_text(const Cli *cli, const Outcome *outcome) {
    const Patched *patched = &outcome->patched;
    text_format(cli->out, "%s: ", outcome->input);
    print_build(cli, &patched->label);
    print_names(cli->out, "Patches: ", patched->label.patches);
    print_names(cli->out, "Skipped, as unavailable on this build: ", patched->chosen.skipped);
    print_globals(cli->out, &patched->label);
    if (cli->options.dry_run) {
        text_put(cli->out, "Edits:\n");
        report_changes(cli, patched);
        text_format(cli->out, "An undo record of %zu bytes would end the file.\n",
                    record_size(patched));
    }
    text_format(cli->out, "%s %s\n", cli->options.dry_run ? "Would write" : "Wrote",
                outcome->output);
    for (size_t i = 0; i < outcome->notes.count; i++) {
        text_put(cli->out, "Note: ");
        text_put(cli->out, outcome->notes.items[i]);
        text_put(cli->out, "\n");
    }
}

static bool find_original(const Cli *cli, const char *path, Identity *identity) {
    if (!identify_path(cli, cli->context, path, identity)) {
        return false;
    }
    if (identity->state == STATE_PATCHED &&
        !identify(cli->context, &cli->catalog, path, identity->original, identity)) {
        return false;
    }
    // patcher never writes such a file, and peeling layer after layer would take time without end.
    if (identity->state == STATE_PATCHED) {
        return fail(
            cli->context, STATUS_UNSUPPORTED,
            "%s is not supported. It holds one undo record within another. Revert it first.", path);
    }
    return require_sound(cli->context, path, identity);
}

void run_patch(Cli *cli) {
    const Options *options = &cli->options;
    Outcome outcome = {.input = options->operands.items[0], .output = options->out};
    Identity identity;
    if (!find_original(cli, outcome.input, &identity)) {
        return;
    }
    if (!apply(cli->context, &cli->catalog, &identity, options->choice, &outcome.patched)) {
        if (outcome.patched.chosen.is_wrong) {
            advise(cli->context, "'patcher list %s' shows what each build has, and --with adds it.",
                   identity.label.game);
        }
        return;
    }
    const Label *label = &outcome.patched.label;
    if (!outcome.output) {
        outcome.output = default_output(cli->context, outcome.input, label->game,
                                        suffix_for(&outcome.patched.chosen.plan));
    }
    add_notes(cli, &outcome);
    if (!failed(cli->context) &&
        (options->dry_run ||
         write_file(cli->context, outcome.output, outcome.patched.file, options->force))) {
        (cli->json ? report_json : report_text)(cli, &outcome);
    }
}
