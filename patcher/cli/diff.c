// patcher diff: writes the patch that gives an original the edits of a changed copy.
#include "patcher/author/diff.h"
#include "patcher/cli/jobs.h"
#include "patcher/cli/report.h"
#include "patcher/cli/spelling.h"
#include "patcher/cli/writing.h"
#include "patcher/front/files.h"
#include "patcher/front/paths.h"

// NULL after an error.
static const char *patch_name(Context *context, const char *out) {
    if (!string_ends_like(out, ".patch")) {
        fail(context, STATUS_USAGE,
             "a table's name ends in .patch, and %s does not. Give -o NAME.patch.", out);
        return NULL;
    }
    Bytes file = bytes_of_string(name_of(out));
    const char *name = copy_string(context, bytes_limit(file, file.size - (sizeof ".patch" - 1)));
    return check_patch_name(context, name) ? name : NULL;
}

static void report(const Cli *cli, const Draft *draft) {
    Strings files = planned_paths(cli);
    if (cli->json) {
        json_string(cli->json, "game", draft->original->build->game);
        json_string(cli->json, "build", draft->original->build->name);
        json_string(cli->json, "patch", draft->name);
        json_string(cli->json, "output", cli->options.out);
        json_strings(cli->json, "files", files);
        json_number(cli->json, "edits", draft->edits);
        json_strings(cli->json, "left_out", draft->left_out);
        json_strings(cli->json, "notes", draft->notes);
        return;
    }
    print_names(cli->out, "Wrote ", files);
    text_format(cli->out, "Edits: %zu, of ", draft->edits);
    print_build(cli, &draft->original->label);
    print_sentences(cli->out, "Not carried: ", draft->left_out);
    print_sentences(cli->out, "Note: ", draft->notes);
    text_format(cli->out, "To apply it: patcher FILE --patches %s --with %s\n", cli->options.out,
                draft->name);
}

// The table is the draft's last file.
static void plan_files(Cli *cli, const Draft *draft) {
    Context *context = cli->context;
    const char *folder = folder_of(context, cli->options.out);
    APPEND(context, cli->outputs.folders, folder);
    for (size_t i = 0; i < draft->files.count; i++) {
        const DraftFile *file = &draft->files.items[i];
        bool is_table = i + 1 == draft->files.count;
        Output output = {
            .kind = OUTPUT_MOD_FILE,
            .path = is_table ? cli->options.out : join_path(context, folder, file->name),
            .contents = file->contents,
        };
        APPEND(context, cli->outputs.files, output);
    }
}

void run_diff(Cli *cli) {
    Context *context = cli->context;
    Source changed = {.path = cli->options.operands.items[1]};
    Draft draft = {.context = context, .name = patch_name(context, cli->options.out)};
    if (!draft.name) {
        return;
    }
    Strings original = {.items = cli->options.operands.items, .count = 1};
    Inventory inventory;
    const Job *job = open_one_game(cli, original, &inventory);
    if (!job) {
        return;
    }
    draft.original = &job->original;
    if (!read_file(context, changed.path, &changed.contents) || !make_draft(&draft, changed)) {
        return;
    }
    append_strings(context, &cli->outputs.inputs, inventory.files);
    APPEND(context, cli->outputs.inputs, changed.path);
    // The files inside a mod's folder are not spared, so that a table there can be made afresh.
    append_strings(context, &cli->outputs.inputs, cli->options.mods);
    plan_files(cli, &draft);
    if (write_planned_outputs(cli)) {
        report(cli, &draft);
    }
}
