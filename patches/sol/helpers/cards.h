// Copies the cards from the table and back, for patches that `needs cards`.
#ifndef PATCHES_SOL_HELPERS_CARDS_H
#define PATCHES_SOL_HELPERS_CARDS_H

#include "patches/sol/rules/snapshot.h"

Snapshot cards_read(void);

// Puts each card where the game would have, at the present size, and asks for the piles that have
// changed to be painted.
void cards_write(const Snapshot *snapshot);

#endif
