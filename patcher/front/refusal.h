// Says why the inputs have given no game, leaving out no cause that the search has met.
#ifndef PATCHER_FRONT_REFUSAL_H
#define PATCHER_FRONT_REFUSAL_H

#include "patcher/front/gather.h"

// Fails with the status and the reason for a damaged or unsupported file. True for any other.
bool require_usable(Context *context, const char *path, const Identity *identity);

// For an inventory without a game. The error has a line for each input, the most telling first.
// Returns the candidate that the first line is about, or NULL.
const Candidate *fail_without_game(Context *context, const Catalog *catalog,
                                   const Inventory *inventory);

// The sentences for a container that has nothing like a game in it. NULL for any other input.
const char *explain_empty(Context *context, const Catalog *catalog, const Inventory *inventory,
                          const Input *input);

#endif
