// patcher list: the games, their builds and editions, and the patches that each build has.
#include "patcher/cli/report.h"
#include "patcher/cli/spelling.h"
#include "patcher/front/job.h"

typedef struct {
    Strings available;
    Strings unavailable;
    Strings broken;
} Availability;

// The listing goes on, and ends with the status of a bad table.
static void report_fault(Cli *cli, const char *message) {
    if (message && !strings_hold(cli->faults, message)) {
        Context fault = {0};
        fail_again(&fault, STATUS_USAGE, message);
        complain(cli, &fault);
        APPEND(cli->context, cli->faults, message);
    }
}

static Availability find_availability(Cli *cli, const Build *build) {
    Availability patches = {0};
    Places places;
    Plan empty = {.catalog = &cli->catalog, .build = build, .places = &places};
    read_places(cli->context, build, &places);
    for (EACH(const Patch, patch, cli->catalog.patches)) {
        if (failed(cli->context) || !patch_is_offered(&cli->catalog, patch, build->game)) {
            continue;
        }
        bool is_available = !find_missing_name(cli->context, &empty, patch);
        const char *fault = take_error(cli->context);
        // A name that no build has is one mistake, though each build words it as its own.
        if (fault && !strings_hold(cli->broken, patch->name)) {
            APPEND(cli->context, cli->broken, patch->name);
            report_fault(cli, fault);
        }
        if (fault) {
            APPEND(cli->context, patches.broken, patch->name);
        } else if (is_available) {
            APPEND(cli->context, patches.available, patch->name);
        } else {
            APPEND(cli->context, patches.unavailable, patch->name);
        }
    }
    return patches;
}

static void report_build(Json *json, const Build *build, Availability patches) {
    json_object(json, NULL);
    json_string(json, "name", build->name);
    json_string(json, "description", build->description);
    json_string(json, "machine", pe_machine_name(build->machine));
    json_bool(json, "sample", build->is_sample);
    json_object(json, "editions");
    for (EACH(const Edition, edition, build->editions)) {
        json_hex(json, edition->name, digest_bytes(&edition->sha256));
    }
    json_end(json);
    json_strings(json, "patches", patches.available);
    json_strings(json, "unavailable", patches.unavailable);
    json_strings(json, "broken", patches.broken);
    json_end(json);
}

static void print_listed_build(const Cli *cli, const Build *build, Availability patches) {
    Strings editions = {0};
    for (EACH(const Edition, edition, build->editions)) {
        APPEND(cli->context, editions, edition->name);
    }
    text_format(cli->out, "    %-*s %s%s\n", 12, build->name, build->description,
                build->is_sample ? " [a sample, not a Windows build]" : "");
    if (!editions.count) {
        APPEND(cli->context, editions, "none is listed, so the file is recognised by its code");
    }
    print_names(cli->out, "                 editions: ", editions);
    // Most builds can have all the patches that were just listed.
    if (patches.unavailable.count || patches.broken.count) {
        print_names(cli->out, "                 patches: ", patches.available);
    }
    print_names(cli->out, "                 unavailable: ", patches.unavailable);
    print_names(cli->out, "                 broken: ", patches.broken);
}

static void list_patch(const Cli *cli, const Game *game, const Patch *patch) {
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "name", patch->name);
        json_string(cli->json, "title", patch->title);
        json_string(cli->json, "summary", patch->summary);
        json_bool(cli->json, "default", patch->is_default);
        json_bool(cli->json, "mod", is_from_mod(game, patch));
        json_string(cli->json, "group", group_title(game, patch));
        json_string(cli->json, "howto", patch->howto);
        json_end(cli->json);
    } else {
        text_format(cli->out, "    %-*s %s%s%s\n", 12, patch->name, patch->summary,
                    patch->is_default ? " (default)" : "",
                    is_from_mod(game, patch) ? " (from a mod)" : "");
    }
}

static void list_game(Cli *cli, const Game *game) {
    Json *json = cli->json;
    if (json) {
        json_object(json, NULL);
        json_string(json, "name", game->name);
        json_string(json, "title", game->title);
        json_string(json, "summary", game->summary);
        json_strings(json, "files", game->files);
        json_array(json, "groups");
        for (EACH(const Group, group, game->groups)) {
            json_string(json, NULL, group->title);
        }
        json_end(json);
        json_array(json, "patches");
    } else {
        text_format(cli->out, "%s: %s\n  Patches:\n", game->name, game->title);
    }
    for (EACH(const Patch, patch, cli->catalog.patches)) {
        if (patch_is_offered(&cli->catalog, patch, game->name)) {
            list_patch(cli, game, patch);
        }
    }
    if (json) {
        json_end(json);
        json_array(json, "builds");
    } else {
        text_put(cli->out, "  Builds:\n");
    }
    for (EACH(const Build, build, cli->catalog.builds)) {
        if (!strings_equal(build->game, game->name) || build->is_former) {
            continue;
        }
        Availability patches = find_availability(cli, build);
        if (failed(cli->context)) {
            return;
        }
        if (json) {
            report_build(json, build, patches);
        } else {
            print_listed_build(cli, build, patches);
        }
    }
    if (json) {
        json_end(json);
        json_end(json);
    }
}

void run_list(Cli *cli) {
    const char *wanted = NULL;
    if (cli->options.operands.count) {
        const Game *game =
            parse_game_name(cli->context, &cli->catalog, cli->options.operands.items[0]);
        if (!game) {
            return;
        }
        wanted = game->name;
    }
    for (size_t i = 0; i < cli->catalog.faults.count; i++) {
        report_fault(cli, cli->catalog.faults.items[i]);
    }
    for (EACH(const Patch, patch, cli->catalog.patches)) {
        if (!wanted || patch_serves(patch, wanted)) {
            report_fault(cli, patch->fault);
        }
    }
    if (cli->json) {
        json_array(cli->json, "games");
    }
    for (EACH(const Game, game, cli->catalog.games)) {
        if (!failed(cli->context) && (!wanted || strings_equal(game->name, wanted))) {
            list_game(cli, game);
        }
    }
    if (!cli->json && !failed(cli->context)) {
        text_put(cli->out,
                 "Other languages of a listed build work too: they have the same code.\n");
    }
}
