// A draft's files are planned and checked together, so that one in the way stops them all.
#include "patcher/cli/drafts.h"

#include "patcher/cli/report.h"
#include "patcher/cli/writing.h"
#include "patcher/front/paths.h"

static void plan_file(Cli *cli, const char *path, Bytes contents) {
    Output output = {.kind = OUTPUT_MOD_FILE, .path = path, .contents = contents};
    APPEND(cli->context, cli->outputs.files, output);
}

bool write_draft(Cli *cli, const Draft *draft, const char *path) {
    Context *context = cli->context;
    // The files inside a mod's folder are not spared, so that a table there can be made afresh.
    append_strings(context, &cli->outputs.inputs, cli->options.mods);
    const char *folder = folder_of(context, path);
    APPEND(context, cli->outputs.folders, folder);
    for (EACH(const DraftFile, file, draft->files)) {
        plan_file(cli, join_path(context, folder, file->name), file->contents);
    }
    plan_file(cli, path, buffer_bytes(&draft->table));
    return write_planned_outputs(cli);
}

void report_draft(const Cli *cli, const Draft *draft, const char *path) {
    if (cli->json) {
        json_string(cli->json, "patch", draft->name);
        json_string(cli->json, "output", path);
        json_strings(cli->json, "files", planned_paths(cli));
        json_strings(cli->json, "left_out", draft->left_out);
        json_strings(cli->json, "notes", draft->notes);
        return;
    }
    print_sentences(cli->out, "Left out: ", draft->left_out);
    print_sentences(cli->out, "Note: ", draft->notes);
    text_format(cli->out, "To apply it: patcher FILE --patches %s --with %s\n", path, draft->name);
}
