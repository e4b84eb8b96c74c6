// The advice that goes with a file that cannot be written.
#include "patcher/cli/writing.h"

#include "patcher/front/os.h"

#include <string.h>

static bool needs_quotes(const char *word) {
    static const char plain[] = "+,-./:=_@";
    for (; *word; word++) {
        bool is_letter = (*word | 0x20) >= 'a' && (*word | 0x20) <= 'z';
        if (!is_letter && !(*word >= '0' && *word <= '9') && !os_is_separator(*word) &&
            !memchr(plain, *word, sizeof plain - 1)) {
            return true;
        }
    }
    return false;
}

// As Windows' shell reads it, where a name has no double quote; or else as a Unix shell does.
static void advise_word(Context *context, const char *word) {
    char storage[sizeof context->message];
    Text text = text_in(storage, sizeof storage);
    const char *quote = "";
    if (needs_quotes(word)) {
        quote = os_is_separator('\\') ? "\"" : "'";
    }
    text_put(&text, quote);
    for (; *word; word++) {
        text_put(&text, *word == *quote ? "'\\''" : (char[]){*word, '\0'});
    }
    text_put(&text, quote);
    advise(context, "%s", storage);
}

static const char *option_for(const Output *output) {
    return output->kind == OUTPUT_MAP ? "--map" : "-o";
}

static void advise_forcing(Context *context, const Options *options, const Output *output) {
    advise(context, "Choose another name with %s, or replace it: patcher", option_for(output));
    bool is_added = false;
    for (size_t i = 0; i < options->words.count; i++) {
        const char *word = options->words.items[i];
        if (!is_added && strings_equal(word, "--")) {
            advise_word(context, "--force");
            is_added = true;
        }
        if (is_added || !strings_equal(word, "--dry-run")) {
            advise_word(context, word);
        }
    }
    if (!is_added) {
        advise_word(context, "--force");
    }
}

static void advise_other_place(const Cli *cli, Context *context, const Output *output) {
    if (cli->options.command == COMMAND_NEW) {
        advise(context, "Choose another NAME.");
    } else {
        advise(context, "Name another place with %s.", option_for(output));
    }
}

// With --force, it lets each output that is taken be replaced.
static bool check_with_advice(Cli *cli, Context *context, OutputFault *fault) {
    if (!check_outputs(context, &cli->outputs, fault)) {
        advise_other_place(cli, context, fault->output);
        return false;
    }
    for (EACH(Output, output, cli->outputs.files)) {
        if (output->is_taken && !cli->options.force) {
            fail_taken(context, output->path);
            if (cli->options.command == COMMAND_NEW) {
                advise_other_place(cli, context, output);
            } else {
                advise_forcing(context, &cli->options, output);
            }
            return false;
        }
        output->may_replace = output->is_taken;
    }
    return true;
}

const char *foresee_refusal(Cli *cli) {
    Context trial;
    context_open(&trial, cli->context->allocator);
    OutputFault fault;
    const char *refusal = NULL;
    if (!check_with_advice(cli, &trial, &fault)) {
        refusal = copy_string(cli->context, bytes_of_string(trial.message));
    }
    if (fault.is_clash && !failed(cli->context)) {
        fail_again(cli->context, trial.status, trial.message);
        cli->context->advice_size = trial.advice_size;
    }
    context_close(&trial);
    return refusal;
}

bool write_planned_outputs(Cli *cli) {
    OutputFault fault;
    if (failed(cli->context) || !check_with_advice(cli, cli->context, &fault)) {
        return false;
    }
    cli->has_written = write_outputs(cli->context, &cli->outputs, &fault);
    if (!cli->has_written) {
        advise_other_place(cli, cli->context, fault.output);
    }
    return cli->has_written;
}

Strings planned_paths(const Cli *cli) {
    Strings paths = {0};
    for (EACH(const Output, output, cli->outputs.files)) {
        APPEND(cli->context, paths, output->path);
    }
    return paths;
}
