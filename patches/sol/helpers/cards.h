// Copies the cards from the table and back, for patches that `needs cards`.
#ifndef PATCHES_SOL_HELPERS_CARDS_H
#define PATCHES_SOL_HELPERS_CARDS_H

#include "patches/sol/rules/snapshot.h"
#include "patches/sol/sol.h"

Snapshot cards_read(void);

// As snapshot_describe, for the cards on the table.
bool cards_describe(int rule_set, KlondikeGame *described);

// Spaces the cards of a column anew, by its PileKind.
void cards_place_column(Pile *column);

// Puts each card where the game would have, at the present size, and asks for the piles that have
// changed to be painted.
void cards_write(const Snapshot *snapshot);

#endif
