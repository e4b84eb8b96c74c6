// patcher list: the games, their builds and editions, and the patches that each build has.
#include "patcher/cli/report.h"

typedef struct {
    Strings available;
    Strings unavailable;
} Offer;

static Offer find_offer(const Cli *cli, const Build *build) {
    Offer offer = {0};
    for (EACH(const Patch, patch, cli->catalog.patches)) {
        if (patch_is_offered(patch, build->game)) {
            Strings *list = find_lack(cli->context, &cli->catalog, build, patch)
                                ? &offer.unavailable
                                : &offer.available;
            APPEND(cli->context, *list, patch->name);
        }
    }
    return offer;
}

static void report_build(Json *json, const Build *build, Offer offer) {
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
    json_strings(json, "patches", offer.available);
    json_strings(json, "unavailable", offer.unavailable);
    json_end(json);
}

static void print_listed_build(const Cli *cli, const Build *build, Offer offer) {
    Strings editions = {0};
    for (EACH(const Edition, edition, build->editions)) {
        APPEND(cli->context, editions, edition->name);
    }
    text_format(cli->out, "    %-*s %s%s\n", 12, build->name, build->description,
                build->is_sample ? " [a sample, not a Windows build]" : "");
    print_names(cli->out, "                 editions: ", editions);
    print_names(cli->out, "                 patches: ", offer.available);
    print_names(cli->out, "                 unavailable: ", offer.unavailable);
}

static void list_patch(const Cli *cli, const Patch *patch) {
    if (cli->json) {
        json_object(cli->json, NULL);
        json_string(cli->json, "name", patch->name);
        json_string(cli->json, "summary", patch->summary);
        json_bool(cli->json, "default", patch->is_default);
        json_end(cli->json);
    } else {
        text_format(cli->out, "    %-*s %s%s\n", 12, patch->name, patch->summary,
                    patch->is_default ? " (default)" : "");
    }
}

static void list_game(const Cli *cli, const Game *game) {
    Json *json = cli->json;
    if (json) {
        json_object(json, NULL);
        json_string(json, "name", game->name);
        json_string(json, "title", game->title);
        json_array(json, "patches");
    } else {
        text_format(cli->out, "%s: %s\n  Patches:\n", game->name, game->title);
    }
    for (EACH(const Patch, patch, cli->catalog.patches)) {
        if (patch_is_offered(patch, game->name)) {
            list_patch(cli, patch);
        }
    }
    if (json) {
        json_end(json);
        json_array(json, "builds");
    } else {
        text_put(cli->out, "  Builds:\n");
    }
    for (EACH(const Build, build, cli->catalog.builds)) {
        Offer offer = strings_equal(build->game, game->name) ? find_offer(cli, build) : (Offer){0};
        if (failed(cli->context) || !strings_equal(build->game, game->name)) {
            continue;
        }
        if (json) {
            report_build(json, build, offer);
        } else {
            print_listed_build(cli, build, offer);
        }
    }
    if (json) {
        json_end(json);
        json_end(json);
    }
}

void run_list(Cli *cli) {
    const char *wanted = cli->options.operands.count ? cli->options.operands.items[0] : NULL;
    if (wanted && !find_game(&cli->catalog, wanted)) {
        fail(cli->context, STATUS_USAGE, "there is no game '%s'. 'patcher list' shows them all.",
             wanted);
        return;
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
