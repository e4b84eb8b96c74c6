// Adds files and folders to a session, and takes them out again. Both may search for a long time.
#ifndef PATCHER_SESSION_GIVEN_H
#define PATCHER_SESSION_GIVEN_H

#include "patcher/session/session.h"

// These join what is there, and a game among them becomes the version on show. A path that is there
// already is read afresh. `watcher` may be NULL.
void session_add(Session *session, Strings paths, Watcher *watcher);
// By its position in `given`.
void session_remove(Session *session, size_t at, Watcher *watcher);

// A few words on what it holds: "Solitaire, cards.dll", say.
const char *describe_given(Context *context, const Session *session, const Given *given);

#endif
