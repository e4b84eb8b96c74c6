// A *.game table: what holds for all builds of a game. docs/tables.md gives each line's meaning.
#ifndef PATCHER_TABLES_GAME_TABLE_H
#define PATCHER_TABLES_GAME_TABLE_H

#include "patcher/tables/lexer.h"

typedef struct {
    const char *program;
    const char *version;
    const char *text;
} Refusal;

typedef struct {
    const char *dll;
    const char *text;
} Companion;

// A heading under which patches are offered.
typedef struct {
    const char *name;
    const char *title;
} Group;

typedef struct {
    const char *name;
    const char *title;
    const char *summary; // Or NULL, as the next may be.
    const char *instead; // Which files to get, for a user who has brought another version.
    Strings programs;
    Strings files;
    LIST(Group) groups;
    LIST(Refusal) refusals;
    LIST(Companion) companions;
    LIST(uint32_t) sprites; // The ids of the bitmaps whose bytes the game reads itself.
    bool is_built_in;
    Place place;
} Game;

bool read_game(Context *context, Source source, Game *game);

#endif
