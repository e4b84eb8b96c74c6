// Describes a session for the page to draw.
#ifndef PATCHER_WEB_STATE_H
#define PATCHER_WEB_STATE_H

#include "patcher/session/session.h"

// Prints it as JSON, in the form of `State` in engine.js.
void print_state(const Session *session);

#endif
