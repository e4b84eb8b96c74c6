// The parts of a report that several commands print.
#include "patcher/cli/report.h"

void advise_on(Context *context, const Identity *identity) {
    if (context->status == STATUS_DAMAGED && identity->original.size) {
        advise(context, "'patcher revert' does that.");
    } else if (context->status == STATUS_UNSUPPORTED && identity->is_modified) {
        advise(context,
               "'patcher diff ORIGINAL CHANGED -o NAME.patch' keeps its changes as a patch.");
    } else if (context->status == STATUS_UNSUPPORTED && identity->verdict != PE_NOT_A_PROGRAM &&
               !identity->has_record && !identity->companion) {
        advise(context, "'patcher list' shows the supported builds.");
    }
}

void report_origin(Json *json, const Candidate *candidate) {
    json_string(json, "file", candidate->input);
    json_string(json, "member", candidate->member);
}

const char *state_name(State state) {
    static const char *const names[] = {
        [STATE_ORIGINAL] = "original",
        [STATE_PATCHED] = "patched",
        [STATE_DAMAGED] = "damaged",
        [STATE_UNSUPPORTED] = "unsupported",
    };
    return names[state];
}

void print_build(const Cli *cli, const Label *label) {
    const Game *game = find_game(&cli->catalog, label->game);
    const Build *build = find_build(&cli->catalog, label->game, label->build);
    text_format(cli->out, "%s, build %s", game ? game->title : label->game, label->build);
    if (build) {
        text_format(cli->out, " (%s)", build->description);
    }
    if (label->edition) {
        text_format(cli->out, ", edition %s\n", label->edition);
    } else {
        text_put(cli->out, "; the code is verified, but the edition is unlisted\n");
    }
}

void print_names(Text *out, const char *heading, Strings names) {
    for (size_t i = 0; i < names.count; i++) {
        text_format(out, "%s%s", i ? ", " : heading, names.items[i]);
    }
    text_put(out, names.count ? "\n" : "");
}

void print_sentences(Text *out, const char *heading, Strings sentences) {
    for (size_t i = 0; i < sentences.count; i++) {
        text_put(out, heading);
        text_put(out, sentences.items[i]);
        text_put(out, "\n");
    }
}

void print_globals(Text *out, const Label *label) {
    text_put(out, label->globals.count ? "Globals: other programs can read these addresses\n" : "");
    for (EACH(const Global, global, label->globals)) {
        text_format(out, "  0x%08llx  %s\n", (unsigned long long)global->address, global->name);
    }
}

void report_label(Json *json, const Label *label) {
    json_string(json, "game", label->game);
    json_string(json, "build", label->build);
    json_string(json, "edition", label->edition);
    json_strings(json, "patches", label->patches);
    json_object(json, "globals");
    for (EACH(const Global, global, label->globals)) {
        json_address(json, global->name, global->address);
    }
    json_end(json);
}
