// Reads a *.game table.
#include "patcher/tables/tables.h"

enum { GAME, PROGRAM, REFUSE, COMPANION };

static const Grammar grammar = {"game, program, refuse, companion", 1 << GAME, 1 << GAME};

static void read_line(Lexer *lexer, Game *game, int keyword) {
    if (keyword == GAME) {
        game->name = take_name(lexer, "the game's name");
        game->place = lexer->place;
        game->title = take_text(lexer, "the game's title");
    } else if (keyword == PROGRAM) {
        const char *program = take_word(lexer, "an InternalName");
        APPEND(lexer->context, game->programs, program);
    } else if (keyword == REFUSE) {
        Refusal refusal = {.program = take_word(lexer, "an InternalName")};
        refusal.version = take_name(lexer, "the start of a version");
        refusal.text = take_text(lexer, "what such a program is");
        APPEND(lexer->context, game->refusals, refusal);
    } else {
        Companion companion = {.dll = take_name(lexer, "a DLL")};
        companion.text = take_text(lexer, "what to tell the user");
        APPEND(lexer->context, game->companions, companion);
    }
}

bool read_game_table(Lexer *lexer, Catalog *catalog) {
    Game game = {0};
    unsigned seen = 0;
    while (lexer_next_line(lexer)) {
        read_line(lexer, &game, take_keyword(lexer, grammar, &seen));
    }
    if (!require_keywords(lexer, grammar, seen)) {
        return false;
    }
    const Game *other = find_game(catalog, game.name);
    if (other) {
        return fail_at(lexer->context, game.place, "this game has a table already: %s",
                       other->place.path);
    }
    return APPEND(lexer->context, catalog->games, game);
}
