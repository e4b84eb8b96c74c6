// Changes what a session has been given on a thread of its own, so that the window stays alive.
#ifndef PATCHER_WINDOWS_SEARCHING_H
#define PATCHER_WINDOWS_SEARCHING_H

#include "patcher/session/session.h"
#include "patcher/windows/wide.h"

// The window is sent the first now and then, with a text in its LPARAM, and is posted the second.
enum { WM_SEARCH_PROGRESS = WM_APP, WM_SEARCH_DONE };

// From either call until WM_SEARCH_DONE the session is the other thread's, and must be left alone.
void start_adding(HWND window, Session *session, Strings paths);
void start_removing(HWND window, Session *session, size_t at);
// Has the search end soon.
void stop_searching(void);

#endif
