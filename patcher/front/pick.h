// Picks from a haul the one copy of each game that is to be patched, or says why there is none.
#ifndef PATCHER_FRONT_PICK_H
#define PATCHER_FRONT_PICK_H

#include "patcher/front/gather.h"

// Either may be NULL, for any.
typedef struct {
    const char *game;
    const char *build;
} Wish;

typedef struct {
    const Find *find;
    Strings other_builds; // That were found, and passed over.
} Pick;

typedef struct {
    LIST(Pick) games;
    Strings notes;       // On what was probably meant, and cannot be used.
    const Find *culprit; // After an error: the find that it is about, or NULL.
} Picks;

// Of several builds it takes the newest 32-bit one, and of several copies the first.
bool pick_games(Context *context, const Catalog *catalog, Strings inputs, const Haul *haul,
                Wish wish, Picks *picks);

// Fails with the status and the reason for a damaged or unsupported file. True for any other.
bool require_sound(Context *context, const char *path, const Identity *identity);

#endif
