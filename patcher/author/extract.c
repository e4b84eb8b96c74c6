// Pictures and sounds suit every build and language, so their lines are in force. Strings, menus
// and dialogs would replace those of a player's other build or language, so their lines are
// comments until the modder wants them.
#include "patcher/author/extract.h"

#include "patcher/author/resource_lines.h"
#include "patcher/tables/languages.h"
#include "pe/string_block.h"

static bool is_picture_or_sound(const PeResource *resource) {
    return pe_has_type(resource, PE_TYPE_BITMAP) || pe_has_type(resource, PE_TYPE_ICON) ||
           is_sound(resource);
}

static bool is_template(const PeResource *resource) {
    return pe_has_type(resource, PE_TYPE_MENU) || pe_has_type(resource, PE_TYPE_DIALOG) ||
           pe_has_type(resource, PE_TYPE_ACCELERATORS);
}

// A part of the table. Its heading is written with its first line, so an empty part has none.
typedef struct {
    Draft *draft;
    const char *heading;
    const char *prefix; // Of each line.
} Part;

// `line` may be NULL.
static void put_line(Part *part, const char *line) {
    if (line) {
        draft_put(part->draft, part->heading);
        draft_put(part->draft, part->prefix);
        draft_put(part->draft, line);
        part->heading = "";
    }
}

// A line replaces a resource in all its languages, so only the first of them is written.
static bool is_first(PeResources all, const PeResource *resource) {
    return pe_find_resource(all, resource->type, resource->id) == resource;
}

static void put_pictures_and_sounds(Draft *draft, const Game *game, PeResources own,
                                    PeResources companions) {
    Part part = {
        .draft = draft,
        .heading = "\n# Edit the files that you want to change. Before you share this mod, delete "
                   "the\n# other files and their lines: they belong to the game's maker.\n",
        .prefix = "",
    };
    for (EACH(const PeResource, resource, own)) {
        if (is_picture_or_sound(resource) && is_first(own, resource)) {
            put_line(&part, resource_line(draft, own, resource));
        }
    }
    // Of the DLL's pictures, a mod can replace only those that the game's table lists.
    for (EACH(const PeResource, resource, companions)) {
        if (find_pictures(game, resource->type, resource->id) && is_first(companions, resource) &&
            !pe_find_resource(own, resource->type, resource->id)) {
            put_line(&part, resource_line(draft, companions, resource));
        }
    }
}

static void put_colours(Draft *draft, const Game *game) {
    Part part = {
        .draft = draft,
        .heading = "\n# To set a colour, remove the # before its line, and give its red, green and "
                   "blue in hex.\n",
        .prefix = "# ",
    };
    for (EACH(const Colour, colour, game->colours)) {
        put_line(&part, format_string(draft->context, "colour %s 000080\n", colour->name));
    }
}

static void put_words(Draft *draft, Extraction from, uint32_t language) {
    Bytes words = starting_words(draft->context, from.catalog, from.game->name, language);
    if (words.size) {
        draft_put(draft, "\n# The texts that the patches show.\nwords ");
        draft_put(draft, draft_add_file(draft, "words", "txt", words));
        draft_put(draft, "\n");
    }
}

static void put_strings(Part *part, const PeResource *block) {
    for (uint32_t i = 0; i < PE_BLOCK_STRINGS; i++) {
        if (pe_string_in(block->data, i).size) {
            put_line(part, string_line(part->draft->context, block, i));
        }
    }
}

static void put_texts(Draft *draft, PeResources own) {
    Part part = {
        .draft = draft,
        .heading = "\n# The game's own menus, dialogs and strings. To change one, remove the # "
                   "before its\n# line. It then replaces that text on every build and in every "
                   "language.\n",
        .prefix = "# ",
    };
    for (EACH(const PeResource, resource, own)) {
        if (is_template(resource) && is_first(own, resource)) {
            put_line(&part, resource_line(draft, own, resource));
        }
    }
    for (EACH(const PeResource, resource, own)) {
        if (is_string_block(resource) && is_first(own, resource)) {
            put_strings(&part, resource);
        }
    }
}

bool draft_from_resources(Draft *draft, Extraction from) {
    Context *context = draft->context;
    PeResources own = {0};
    PeResources companions = {0};
    if ((from.program && !pe_read_resources(context, from.program, &own)) ||
        (from.companion && !pe_read_resources(context, from.companion, &companions))) {
        return false;
    }
    put_pictures_and_sounds(draft, from.game, own, companions);
    put_colours(draft, from.game);
    put_words(draft, from, pe_language_of(own));
    put_texts(draft, own);
    draft_finish(draft, from.game->name, "My own pictures, sounds and texts");
    return !failed(context);
}
