// Turns a game's pictures, sounds and texts into a mod that a modder can start from.
#ifndef PATCHER_AUTHOR_EXTRACT_H
#define PATCHER_AUTHOR_EXTRACT_H

#include "patcher/author/draft.h"
#include "patcher/tables/catalog.h"
#include "pe/image.h"

typedef struct {
    const Catalog *catalog;
    const Game *game;
    const PeImage *program;   // NULL if only the game's DLL was given.
    const PeImage *companion; // The DLL that the game takes pictures from, or NULL.
} Extraction;

bool draft_from_resources(Draft *draft, Extraction from);

#endif
