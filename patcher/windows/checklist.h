// The window's list: for each game its patches to tick, under their headings.
#ifndef PATCHER_WINDOWS_CHECKLIST_H
#define PATCHER_WINDOWS_CHECKLIST_H

#include "patcher/front/job.h"
#include "patcher/windows/wide.h"

void checklist_start(HWND list);
void checklist_clear(HWND list);
// A patched game starts with the patches that it has, and any other with all.
void checklist_add(Context *context, HWND list, const Catalog *catalog, const Job *job);
void checklist_tick_defaults(HWND list);
// The names of the job's patches that are ticked.
Strings checklist_ticked(Context *context, HWND list, const Job *job);
// Answers a WM_NOTIFY of the list.
LRESULT checklist_notified(NMHDR *notice);

#endif
