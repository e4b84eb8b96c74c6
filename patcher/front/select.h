// Selects from an inventory the one copy of each game that is to be patched, or says why there is
// none.
#ifndef PATCHER_FRONT_SELECT_H
#define PATCHER_FRONT_SELECT_H

#include "patcher/front/refusal.h"

// The game and the build that the user has asked for. Either may be NULL, which allows any.
typedef struct {
    const char *game;
    const char *build;
} GameFilter;

typedef struct {
    const Candidate *candidate;
    Strings other_builds; // That were found, and passed over.
} SelectedGame;

typedef struct {
    LIST(SelectedGame) games;
    Strings notes;            // On what was probably meant, and cannot be used.
    Strings copy_notes;       // On other copies of a selected build.
    const Candidate *culprit; // After an error: the candidate that it is about, or NULL.
} Selection;

// Of several builds it takes the newest 32-bit one, and of several copies the first.
bool select_games(Context *context, const Catalog *catalog, const Inventory *inventory,
                  GameFilter filter, Selection *selection);

#endif
