// Runs one command line, and turns its outcome into output and an exit status.
#include "patcher/cli/cli.h"

#include "patcher/front/os.h"
#include "patcher/front/sources.h"
#include "patcher/version.h"

typedef struct {
    Text text; // First, so that drain can find the rest.
    bool is_error;
    bool is_broken;
    char storage[OS_MOST_PRINTED];
} Stream;

static void drain(Text *text) {
    Stream *stream = (Stream *)text;
    if (text->size && !os_print(stream->is_error, bytes_of(text->data, text->size))) {
        stream->is_broken = true;
    }
    text->size = 0;
}

static void open_stream(Stream *stream, bool is_error) {
    stream->text = text_in(stream->storage, sizeof stream->storage);
    stream->text.drain = drain;
    stream->is_error = is_error;
    stream->is_broken = false;
}

void complain(Cli *cli, const Context *context) {
    Stream errors;
    open_stream(&errors, true);
    if (!cli->json) {
        drain(cli->out);
    }
    text_put(&errors.text, "patcher: ");
    text_put(&errors.text, context->message);
    text_put(&errors.text, "\n");
    drain(&errors.text);
    // Of several, the lowest status wins, so that a damaged file is never hidden.
    if (cli->status == STATUS_OK || context->status < cli->status) {
        cli->status = context->status;
    }
}

// The usual run patches one game without a mod, and is quicker if it reads only that game's
// patches. So `patcher FILE` reads them itself, once it knows what FILE is.
static bool load(Cli *cli) {
    if (cli->options.command == COMMAND_PATCH && !cli->options.mods.count) {
        return load_builds(cli->context, &cli->catalog);
    }
    return load_tables(cli->context, cli->options.mods, &cli->catalog, &cli->mod_files);
}

static void run(Cli *cli) {
    static void (*const commands[])(Cli *) = {
        [COMMAND_PATCH] = run_patch,     [COMMAND_LIST] = run_list,     [COMMAND_INFO] = run_info,
        [COMMAND_VERIFY] = run_verify,   [COMMAND_REVERT] = run_revert, [COMMAND_NEW] = run_new,
        [COMMAND_NAMES] = run_names,     [COMMAND_FIND] = run_find,     [COMMAND_DIFF] = run_diff,
        [COMMAND_EXTRACT] = run_extract,
    };
    const Options *options = &cli->options;
    if (cli->json && (options->help || options->version)) {
        json_string(cli->json, options->help ? "help" : "version",
                    options->help ? options_help : PATCHER_VERSION);
    } else if (options->help || options->version) {
        text_put(cli->out, options->help ? options_help : "patcher " PATCHER_VERSION "\n");
    } else if (load(cli)) {
        commands[options->command](cli);
    }
}

static void finish_json(const Cli *cli) {
    json_return_to_top(cli->json);
    if (failed(cli->context)) {
        json_string(cli->json, "error", cli->context->message);
        drop_advice(cli->context);
        json_string(cli->json, "reason", cli->context->message);
        json_strings(cli->json, "files_written", cli->outputs.written);
    } else if (cli->faults.count) {
        json_string(cli->json, "error", cli->faults.items[0]);
    }
    json_number(cli->json, "status", cli->status);
    json_end(cli->json);
}

// A failure to write names the files before it itself. This does so for any that comes afterwards.
static void complain_at_end(Cli *cli) {
    if (cli->has_written) {
        tell_written(cli->context, &cli->outputs);
    }
    complain(cli, cli->context);
}

int cli_main(int argc, char **argv) {
    Context context;
    context_open(&context, os_allocator());
    Stream out;
    open_stream(&out, argc < 2);
    Json json = {.text = &out.text};
    Cli cli = {.context = &context, .out = &out.text};
    bool parsed = options_parse(&context, argc, argv, &cli.options);
    if (cli.options.json) {
        cli.json = &json;
        json_object(&json, NULL);
    }
    if (parsed) {
        run(&cli);
    } else if (argc < 2) {
        text_put(cli.out, options_help);
    }
    if (failed(&context)) {
        complain_at_end(&cli);
    }
    if (cli.json) {
        finish_json(&cli);
    }
    drain(cli.out);
    if (out.is_broken && cli.status == STATUS_OK) {
        fail(&context, STATUS_SYSTEM, "cannot write to standard output.");
        complain_at_end(&cli);
    }
    context_close(&context);
    return (int)cli.status;
}
