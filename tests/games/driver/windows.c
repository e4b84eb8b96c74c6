// Lists the game's windows. A test that went from one window to the next could miss some, since
// Wine changes their order while it does so.
#include "driver.h"

typedef struct {
    UINT32 *handles;
    int count, room;
} WindowList;

static BOOL CALLBACK add_if_ours(HWND window, LPARAM context) {
    WindowList *list = (WindowList *)context;
    DWORD process = 0;
    GetWindowThreadProcessId(window, &process);
    if (process == GetCurrentProcessId() && IsWindowVisible(window)) {
        list->handles[list->count++] = HandleToUlong(window);
    }
    return list->count < list->room;
}

// Returns how many visible top-level windows it has put into `handles`, the topmost first.
EXPORT int list_windows(UINT32 *handles, int room) {
    WindowList list = {.room = room};
    list.handles = handles;
    EnumWindows(add_if_ours, (LPARAM)&list);
    return list.count;
}
