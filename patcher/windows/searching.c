// There is one search at a time.
#include "patcher/windows/searching.h"

#include "patcher/front/paths.h"
#include "patcher/session/given.h"
#include "patcher/windows/files.h"

enum { PROGRESS_PAUSE = 100 }; // In milliseconds.

static struct {
    HWND window;
    Session *session;
    Context context; // Has the paths.
    Strings paths;   // With none, the search is for a removal.
    size_t removed;
    DWORD last_progress;
    LONG is_stopped;
} search;

static bool tell_progress(Watcher *watcher, const char *input, const char *member) {
    (void)watcher;
    if (GetTickCount() - search.last_progress >= PROGRESS_PAUSE) {
        search.last_progress = GetTickCount();
        Mark mark = context_mark(&search.context);
        const char *text = format_string(&search.context, "Looking in %s",
                                         join_path(&search.context, input, member));
        SendMessageW(search.window, WM_SEARCH_PROGRESS, 0, (LPARAM)to_wide(&search.context, text));
        context_release(&search.context, mark);
    }
    return !InterlockedCompareExchange(&search.is_stopped, 0, 0);
}

static DWORD WINAPI run_search(void *unused) {
    (void)unused;
    Watcher watcher = {tell_progress};
    see_real_system32(true);
    if (search.paths.count) {
        session_add(search.session, search.paths, &watcher);
    } else {
        session_remove(search.session, search.removed, &watcher);
    }
    see_real_system32(false);
    context_close(&search.context);
    PostMessageW(search.window, WM_SEARCH_DONE, 0, 0);
    return 0;
}

static void start_thread(HWND window, Session *session, Strings paths, size_t removed) {
    search.window = window;
    search.session = session;
    search.paths = (Strings){0};
    search.removed = removed;
    search.last_progress = GetTickCount();
    search.is_stopped = FALSE;
    context_open(&search.context, os_allocator());
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = copy_string(&search.context, bytes_of_string(paths.items[i]));
        APPEND(&search.context, search.paths, path);
    }
    HANDLE thread = CreateThread(NULL, 0, run_search, NULL, 0, NULL);
    if (thread) {
        CloseHandle(thread);
    } else {
        fail(&session->step, STATUS_SYSTEM,
             "The search could not start. Close other programs and try again.");
        context_close(&search.context);
        PostMessageW(window, WM_SEARCH_DONE, 0, 0);
    }
}

void start_adding(HWND window, Session *session, Strings paths) {
    start_thread(window, session, paths, SIZE_MAX);
}

void start_removing(HWND window, Session *session, size_t at) {
    start_thread(window, session, (Strings){0}, at);
}

void stop_searching(void) {
    InterlockedExchange(&search.is_stopped, TRUE);
}
