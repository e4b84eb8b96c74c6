// What the buttons do. Each replaces the session's answer, and leaves any error in its `step`.
#ifndef PATCHER_SESSION_STEPS_H
#define PATCHER_SESSION_STEPS_H

#include "patcher/session/session.h"

// These two plan the answer's outputs. The front end writes them, or offers them as downloads.

// Patches each game that has a tick.
bool session_patch(Session *session, Destination destination);
// Gets the original out of each patched file that still holds it.
bool session_revert(Session *session, Destination destination);
// Says of each patched file whether it is intact.
void session_verify(Session *session);

bool can_revert(const Session *session);
// What follows the file's name in "Made NAME".
const char *after_output_name(const Output *output);

#endif
