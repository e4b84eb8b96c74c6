// Decides which of the mods that a player has given are in use.
#ifndef PATCHER_SESSION_MODS_H
#define PATCHER_SESSION_MODS_H

#include "patcher/session/session.h"

// Loads the catalog with each mod that has no mistake, and gives the others their `mistake`. A mod
// takes the place of an earlier copy of itself, whose path is returned in `replaced`.
void load_mods(Session *session, Strings *replaced);

#endif
