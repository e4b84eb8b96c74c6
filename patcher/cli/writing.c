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
    const char *quote = os_is_separator('\\') ? "\"" : "'";
    quote = needs_quotes(word) ? quote : "";
    text_put(&text, quote);
    for (; *word; word++) {
        text_put(&text, *word == *quote ? "'\\''" : (char[]){*word, '\0'});
    }
    text_put(&text, quote);
    advise(context, "%s", storage);
}

static void advise_forcing(Context *context, const Options *options) {
    advise(context, "Choose another name with -o, or replace it: patcher");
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

bool foresee_writing(const Cli *cli, Context *context, const OutputPlan *outputs) {
    bool is_taken = false;
    if (check_delivery(context, outputs, cli->options.force, &is_taken)) {
        return true;
    }
    if (is_taken) {
        advise_forcing(context, &cli->options);
    } else {
        advise(context, "Name another place with -o.");
    }
    return false;
}

bool write_planned_outputs(const Cli *cli, const OutputPlan *outputs) {
    if (failed(cli->context) || !foresee_writing(cli, cli->context, outputs)) {
        return false;
    }
    if (!deliver(cli->context, outputs, cli->options.force)) {
        advise(cli->context, "Name another place with -o.");
    }
    return !failed(cli->context);
}
