// patcher new: writes a folder with a patch that works, and all that it takes to compile it.
#include "patcher/cli/spelling.h"
#include "patcher/cli/writing.h"

#include "patcher/front/paths.h"
#include "patcher/front/sources.h"

// The starter's files have these two words, which are replaced by the mod's game and name.
#define STARTER_GAME "winmine"
#define STARTER_NAME "starter"

typedef struct {
    Context *context;
    const char *game;
    const char *name;
    const char *folder; // It ends in a separator.
} Mod;

static const char *filled_in(const Mod *mod, Bytes text) {
    const char *const words[][2] = {{STARTER_GAME, mod->game}, {STARTER_NAME, mod->name}};
    Buffer out = {.context = mod->context};
    while (text.size) {
        Bytes taken = bytes_limit(text, 1);
        Bytes put = taken;
        for (size_t i = 0; i < COUNT_OF(words); i++) {
            if (bytes_start_with(text, bytes_of_string(words[i][0]))) {
                taken = bytes_of_string(words[i][0]);
                put = bytes_of_string(words[i][1]);
            }
        }
        buffer_put(&out, put);
        text = bytes_from(text, taken.size);
    }
    return copy_string(mod->context, buffer_bytes(&out));
}

static bool lies_in(Context *context, const Source *source, const char *folder) {
    return strings_equal(folder_of(context, source->path), folder);
}

// False if there are no headers for the game.
static bool plan_kit(const Mod *mod, OutputPlan *outputs) {
    Context *context = mod->context;
    const char *own_folder = format_string(context, "patches/%s/", mod->game);
    bool has_headers = false;
    for (EACH(const Source, source, kit_sources)) {
        Output output = {
            .kind = OUTPUT_MOD_FILE, .path = source->path, .contents = source->contents};
        has_headers |= lies_in(context, source, own_folder);
        if (lies_in(context, source, "samples/" STARTER_NAME "/")) {
            output.path = filled_in(mod, bytes_of_string(name_of(source->path)));
            output.contents = bytes_of_string(filled_in(mod, source->contents));
        } else if (lies_in(context, source, "patches/")) {
            output.path = name_of(source->path);
        } else if (!lies_in(context, source, own_folder) &&
                   !lies_in(context, source, "patches/common/")) {
            continue;
        }
        output.path = join_path(context, mod->folder, output.path);
        APPEND(context, outputs->files, output);
        const char *folder = folder_of(context, output.path);
        if (!strings_hold(outputs->folders, folder)) {
            APPEND(context, outputs->folders, folder);
        }
    }
    return has_headers;
}

static void report(const Cli *cli, const Mod *mod) {
    if (cli->json) {
        json_string(cli->json, "game", mod->game);
        json_string(cli->json, "patch", mod->name);
        json_strings(cli->json, "files", planned_paths(cli));
        return;
    }
    text_format(cli->out,
                "Wrote %s. The patch is %s.patch and %s.c. To compile it and try it:\n"
                "  sh %scompile.sh\n  patcher %s.exe --patches %s --with %s\n",
                mod->folder, mod->name, mod->name, mod->folder, mod->game, mod->folder, mod->name);
}

void run_new(Cli *cli) {
    Context *context = cli->context;
    const Game *game = parse_game_name(context, &cli->catalog, cli->options.operands.items[0]);
    const char *folder = join_path(context, cli->options.operands.items[1], "");
    if (!game || failed(context)) {
        return;
    }
    const char *without_separator = copy_string(context, bytes_of(folder, strlen(folder) - 1));
    Mod mod = {.context = context,
               .game = game->name,
               .name = name_of(without_separator),
               .folder = folder};
    if (!check_patch_name(context, mod.name)) {
        return;
    }
    if (!plan_kit(&mod, &cli->outputs)) {
        fail(context, STATUS_USAGE,
             "there are no headers for %s. To patch a program of your own, see own-program.md in "
             "the manual.",
             game->name);
    }
    if (write_planned_outputs(cli)) {
        report(cli, &mod);
    }
}
