// Reads a *.game table.
#include "patcher/tables/game_table.h"

#include "patcher/tables/keywords.h"
#include "patcher/tables/values.h"

static void read_name(Lexer *lexer, void *table) {
    Game *game = table;
    game->name = take_name(lexer, "the game's name");
    game->place = lexer->place;
    game->title = take_text(lexer, "the game's title");
}

static void read_program(Lexer *lexer, void *table) {
    const char *program = take_word(lexer, "an InternalName");
    APPEND(lexer->context, ((Game *)table)->programs, program);
}

static void read_summary(Lexer *lexer, void *table) {
    ((Game *)table)->summary = take_text(lexer, "a summary");
}

static void read_instead(Lexer *lexer, void *table) {
    ((Game *)table)->instead = take_text(lexer, "a sentence");
}

static void read_files(Lexer *lexer, void *table) {
    do {
        const char *name = take_word(lexer, "a file's name");
        APPEND(lexer->context, ((Game *)table)->files, name);
    } while (lexer_has_more(lexer));
}

static void read_group(Lexer *lexer, void *table) {
    Group group = {.name = take_name(lexer, "the group's name")};
    group.title = take_text(lexer, "the group's title");
    APPEND(lexer->context, ((Game *)table)->groups, group);
}

static void read_refusal(Lexer *lexer, void *table) {
    Refusal refusal = {.program = take_word(lexer, "an InternalName")};
    refusal.version = take_name(lexer, "the start of a version");
    refusal.text = take_text(lexer, "what such a program is");
    APPEND(lexer->context, ((Game *)table)->refusals, refusal);
}

static void read_companion(Lexer *lexer, void *table) {
    Companion companion = {.dll = take_name(lexer, "a DLL")};
    companion.text = take_text(lexer, "what to tell the user");
    APPEND(lexer->context, ((Game *)table)->companions, companion);
}

static void read_sprites(Lexer *lexer, void *table) {
    do {
        uint32_t id = (uint32_t)take_number(lexer, "a bitmap's id", UINT16_MAX);
        APPEND(lexer->context, ((Game *)table)->sprites, id);
    } while (lexer_has_more(lexer));
}

static void read_pictures(Lexer *lexer, void *table) {
    Pictures pictures = {.helper = take_name(lexer, "a helper patch")};
    pictures.place = lexer->place;
    pictures.first = (uint32_t)take_number(lexer, "the first bitmap's id", UINT16_MAX);
    pictures.last = (uint32_t)take_number(lexer, "the last bitmap's id", UINT16_MAX);
    if (pictures.last < pictures.first) {
        fail_at(lexer->context, lexer->place, "the last id must not be less than the first");
    }
    APPEND(lexer->context, ((Game *)table)->pictures, pictures);
}

static void read_colours(Lexer *lexer, void *table) {
    Colour colour = {.helper = take_name(lexer, "a helper patch")};
    colour.place = lexer->place;
    do {
        colour.name = take_name(lexer, "a colour's name");
        APPEND(lexer->context, ((Game *)table)->colours, colour);
    } while (lexer_has_more(lexer));
}

bool read_game(Context *context, Source source, Game *game) {
    static const Keyword keywords[] = {
        {"game", read_name, LINE_HEADING},
        {"program", read_program, 0},
        {"summary", read_summary, LINE_ONCE},
        {"file", read_files, 0},
        {"group", read_group, 0},
        {"refuse", read_refusal, 0},
        {"instead", read_instead, LINE_ONCE},
        {"companion", read_companion, 0},
        {"sprites", read_sprites, 0},
        {"pictures", read_pictures, 0},
        {"colours", read_colours, 0},
        {"colors", read_colours, 0},
        {0},
    };
    *game = (Game){.is_built_in = source.is_built_in};
    return read_table(context, source, (Grammar){.keywords = keywords}, game);
}

const Pictures *find_pictures(const Game *game, PeKey type, PeKey id) {
    if (!pe_keys_equal(type, (PeKey){.number = PE_TYPE_BITMAP}) || id.name.size) {
        return NULL;
    }
    for (EACH(const Pictures, pictures, game->pictures)) {
        if (id.number >= pictures->first && id.number <= pictures->last) {
            return pictures;
        }
    }
    return NULL;
}

const Colour *find_colour(const Game *game, const char *name) {
    for (EACH(const Colour, colour, game->colours)) {
        if (strings_alike(colour->name, name)) {
            return colour;
        }
    }
    return NULL;
}
