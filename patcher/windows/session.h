// What the window has opened, and what it says of that. It has no controls of its own.
#ifndef PATCHER_WINDOWS_SESSION_H
#define PATCHER_WINDOWS_SESSION_H

#include "patcher/front/destination.h"

typedef struct {
    Context context; // After a step has failed, it has the error until the next.
    Catalog catalog;
    Strings mods; // All that have been dropped.
    Strings inputs;
    Inventory inventory;
    Jobs jobs;
    LIST(const Candidate *) revertible;
    Strings answer; // The lines that the last step has to show.
} Session;

// With no inputs, the answer says what to bring. Mods among them join the earlier ones, and
// without a game go with the earlier inputs. It frees all else that the session had.
void session_open(Session *session, Strings inputs);

// Each step starts with this.
void session_begin_step(Session *session);
// These two add to a plan. `ticked` has a list of names for each job.
bool session_patch(Session *session, const Strings *ticked, Destination destination,
                   OutputPlan *outputs);
bool session_revert(Session *session, Destination destination, OutputPlan *outputs);
void session_tell_written(Session *session, const OutputPlan *outputs);

#endif
