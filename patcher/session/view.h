// Works out what is on show from all that has been given, and has the words for it.
#ifndef PATCHER_SESSION_VIEW_H
#define PATCHER_SESSION_VIEW_H

#include "patcher/session/session.h"

// Makes the session's games, patched files, problems and notes anew, and takes away its answer.
void make_view(Session *session);
// By their positions in `games` and in that game's `versions`.
void session_choose_version(Session *session, size_t game, size_t version);

void add_to_inventory(Context *context, Inventory *inventory, const Given *given);

const char *title_of(const Patch *patch);
// "Windows XP 5.1.2600.0, edition en, from xp.iso/I386/SOL.EX_"
const char *describe_version(Context *context, const Session *session, const Candidate *candidate);
// A sentence on what the game's default patches do.
const char *describe_default(Context *context, const FoundGame *game);
// What the button that patches is to be called.
const char *patch_button_label(const Session *session);

#endif
