// patcher verify and patcher revert: the two commands that read an undo record.
#include "patcher/cli/report.h"
#include "patcher/cli/writing.h"
#include "patcher/front/destination.h"
#include "patcher/front/files.h"

static bool identify_path(const Cli *cli, Context *context, const char *path, Identity *identity) {
    Bytes file;
    return read_file(context, path, &file) && identify(context, &cli->catalog, file, identity);
}

static bool require_patched(Context *context, const char *path, const Identity *identity) {
    if (!require_usable(context, path, identity)) {
        advise_on(context, identity);
        return false;
    }
    if (identity->state != STATE_PATCHED) {
        return fail(context, STATUS_UNPATCHED,
                    "%s is an unpatched original, with nothing to verify or revert.", path);
    }
    return true;
}

static void verify_file(Cli *cli, Context *context, const char *path) {
    Identity identity;
    bool is_read = identify_path(cli, context, path, &identity);
    bool is_intact = is_read && require_patched(context, path, &identity);
    if (!is_intact) {
        complain(cli, context);
    }
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "file", path);
        json_string(cli->json, "state", is_read ? state_name(identity.state) : NULL);
        report_label(cli->json, is_read ? &identity.label : &(Label){0});
        if (!is_intact) {
            json_string(cli->json, "error", context->message);
            drop_advice(context);
            json_string(cli->json, "reason", context->message);
        }
        json_number(cli->json, "status", context->status);
        json_end(cli->json);
    } else if (is_intact) {
        text_format(cli->out, "%s: intact. ", path);
        print_build(cli, &identity.label);
        print_names(cli->out, "Patches: ", identity.label.patches);
    }
}

void run_verify(Cli *cli) {
    if (cli->json) {
        json_array(cli->json, "files");
    }
    for (size_t i = 0; i < cli->options.operands.count; i++) {
        Context context;
        context_open(&context, cli->context->allocator);
        verify_file(cli, &context, cli->options.operands.items[i]);
        context_close(&context);
    }
}

static void report_revert(const Cli *cli, const char *input, const char *output,
                          const Identity *identity) {
    if (cli->json) {
        Digest digest = sha256(identity->original);
        json_string(cli->json, "file", input);
        json_string(cli->json, "output", output);
        json_string(cli->json, "state", state_name(identity->state));
        json_hex(cli->json, "sha256", digest_bytes(&digest));
        report_label(cli->json, &identity->label);
        return;
    }
    text_format(cli->out, "Wrote %s, which has the original's SHA-256\n", output);
    text_format(cli->out, "%s: ", input);
    print_build(cli, &identity->label);
    print_names(cli->out, "Removed: ", identity->label.patches);
    if (identity->state == STATE_DAMAGED) {
        text_format(cli->out,
                    "Note: the file was damaged, but the original could still be recovered. %s\n",
                    identity->problem);
    }
}

void run_revert(Cli *cli) {
    Context *context = cli->context;
    const char *input = cli->options.operands.items[0];
    Identity identity;
    if (!identify_path(cli, context, input, &identity) ||
        (!identity.original.size && !require_patched(context, input, &identity))) {
        return;
    }
    Candidate candidate = {.input = input, .path = input, .identity = &identity};
    Destination destination = {.out = cli->options.out, .fallback = ""};
    if (plan_original(context, &candidate, destination, &cli->outputs) &&
        write_planned_outputs(cli)) {
        report_revert(cli, input, cli->outputs.files.items[0].path, &identity);
    }
}
