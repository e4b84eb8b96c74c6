// The player's ticks and choice of version. A game is given by its position in `games`.
#ifndef PATCHER_SESSION_CHOICES_H
#define PATCHER_SESSION_CHOICES_H

#include "patcher/session/session.h"

// At first a patched game has its own patches ticked, and any other has all. A mod's start ticked.
bool is_ticked(const Session *session, const FoundGame *game, const Patch *patch);
// Whether the player has changed this tick, or has asked for the default.
bool is_set_by_player(const Session *session, const FoundGame *game, const Patch *patch);
bool is_all_ticked(const Session *session);

// Each of these takes away the last answer, which was about other ticks.
void session_tick(Session *session, size_t game, const char *patch, bool is_ticked);
void session_tick_all(Session *session, size_t game);
// For every game.
void session_tick_default(Session *session);

// This copy is to be the one on show, once the view is made again.
void remember_version(Session *session, const Candidate *candidate);
bool is_remembered_version(const Session *session, const Candidate *candidate);

#endif
