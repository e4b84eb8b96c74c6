// The window's list: the patches of one game, under their headings.
#ifndef PATCHER_WINDOWS_CHECKLIST_H
#define PATCHER_WINDOWS_CHECKLIST_H

#include "patcher/session/session.h"
#include "patcher/windows/wide.h"

void checklist_start(HWND list);
// Its rows point into the session's catalog, so it must be emptied before that changes.
void checklist_clear(HWND list);
void checklist_fill(HWND list, const Session *session, const FoundGame *game);
// Brings the boxes up to date, and leaves the list scrolled as it is.
void checklist_show_ticks(HWND list, const Session *session, const FoundGame *game);

// If this WM_NOTIFY says that the player has changed a box, returns its patch. Otherwise NULL.
const Patch *checklist_changed(const NMHDR *notice, bool *is_on);
// Answers a WM_NOTIFY of the list.
LRESULT checklist_notified(NMHDR *notice);

#endif
