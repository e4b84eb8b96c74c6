// Understands names as people type them, and suggests one for a near miss.
#ifndef PATCHER_CLI_SPELLING_H
#define PATCHER_CLI_SPELLING_H

#include "patcher/tables/catalog.h"

// " Did you mean 'NAME'?" if one of `names` is near enough to `word`, or else "".
const char *suggest(Context *context, const char *word, Strings names);

// By its name or title, in any case. NULL after an error.
const Game *parse_game_name(Context *context, const Catalog *catalog, const char *word);
// The patch of the game that `word` means in any case, or NULL.
const Patch *parse_patch_name(const Catalog *catalog, const char *game, const char *word);

// Fails unless a patch that is to be written can have this name, in a table and on a command line.
bool check_patch_name(Context *context, const char *name);

#endif
