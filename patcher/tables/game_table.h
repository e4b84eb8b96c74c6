// A *.game table: what holds for all builds of a game. docs/tables.md gives each line's meaning.
#ifndef PATCHER_TABLES_GAME_TABLE_H
#define PATCHER_TABLES_GAME_TABLE_H

#include "patcher/tables/lexer.h"
#include "pe/resources.h"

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

// A range of bitmap ids that a helper patch draws, though the game itself may lack them.
typedef struct {
    const char *helper;
    uint32_t first;
    uint32_t last;
    Place place;
} Pictures;

// A colour that patch tables may set, and the helper patch that paints with it.
typedef struct {
    const char *name;
    const char *helper;
    Place place;
} Colour;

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
    LIST(Pictures) pictures;
    LIST(Colour) colours;
    bool is_built_in;
    Place place;
} Game;

bool read_game(Context *context, Source source, Game *game);

// Each is NULL if there is none.
const Pictures *find_pictures(const Game *game, PeKey type, PeKey id);
const Colour *find_colour(const Game *game, const char *name);

#endif
