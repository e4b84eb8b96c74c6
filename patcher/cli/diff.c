// patcher diff: writes the patch that gives an original the edits of a changed copy.
#include "patcher/author/diff.h"
#include "patcher/cli/drafts.h"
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
             "a table's name must end in .patch, and %s does not. Give -o NAME.patch.", out);
        return NULL;
    }
    Bytes file = bytes_of_string(name_of(out));
    const char *name = copy_string(context, bytes_limit(file, file.size - (sizeof ".patch" - 1)));
    return check_patch_name(context, name) ? name : NULL;
}

static void report(const Cli *cli, const Draft *draft, const Identity *original) {
    if (cli->json) {
        json_string(cli->json, "game", original->build->game);
        json_string(cli->json, "build", original->build->name);
        json_number(cli->json, "edits", draft->edits);
    } else {
        print_names(cli->out, "Wrote ", planned_paths(cli));
        text_format(cli->out, "Edits: %zu, of ", draft->edits);
        print_build(cli, &original->label);
    }
    report_draft(cli, draft, cli->options.out);
}

void run_diff(Cli *cli) {
    Context *context = cli->context;
    Source changed = {.path = cli->options.operands.items[1]};
    Draft draft = draft_open(context, patch_name(context, cli->options.out));
    if (!draft.name) {
        return;
    }
    Strings original = {.items = cli->options.operands.items, .count = 1};
    Inventory inventory;
    const Job *job = open_one_game(cli, original, &inventory);
    if (!job || !read_file(context, changed.path, &changed.contents) ||
        !draft_from_edits(&draft, job->original, changed)) {
        return;
    }
    append_strings(context, &cli->outputs.inputs, inventory.files);
    APPEND(context, cli->outputs.inputs, changed.path);
    if (write_draft(cli, &draft, cli->options.out)) {
        report(cli, &draft, job->original);
    }
}
