// The game's own idea of its place is of no use for a window that we resize: it may take the place
// of the minimised window for it, and at the start it cuts it to 1024 pixels. So we keep our own.
#include "patches/winmine/helpers/placement.h"

#include "patches/common/menu.h"
#include "patches/common/screen.h"
#include "patches/common/settings.h"
#include "patches/winmine/sites.h"

enum { MESSAGE_REFIT = WM_APP + 1, FARTHEST = 30000 };

static const WCHAR left_setting[] = L"WindowLeft", top_setting[] = L"WindowTop";

static bool is_placed;
static POINT place; // of the frame's corner

WRAPPER_FOR(move_window, BOOL, keep_place,
            (HWND window, int x, int y, int cx, int cy, BOOL repaint)) {
    if (!is_placed) {
        place.x = settings_read(settings_key, left_setting, -FARTHEST, FARTHEST, x);
        place.y = settings_read(settings_key, top_setting, -FARTHEST, FARTHEST, y);
        is_placed = true;
    }
    return next_keep_place(window, place.x, place.y, cx, cy, repaint);
}

WRAPPER_FOR(move_window, BOOL, keep_in_view,
            (HWND window, int x, int y, int cx, int cy, BOOL repaint)) {
    RECT seen = screen_bring_into_view((RECT){x, y, x + cx, y + cy});
    place = (POINT){seen.left, seen.top};
    return next_keep_in_view(window, place.x, place.y, cx, cy, repaint);
}

void refit_window(void) {
    // Twice, since the game allows for a menu of two lines by looking at the window as it was.
    place_window(PLACE_RESIZE);
    place_window(PLACE_RESIZE);
    InvalidateRect(main_window, NULL, TRUE);
}

static void note_place(HWND window) {
    RECT frame;
    if (is_placed && !IsIconic(window) && GetWindowRect(window, &frame)) {
        place = (POINT){frame.left, frame.top};
    }
}

// The game does not size a window that starts minimised, and knows nothing of a change of screen.
// A window is not sized after every restoring, since it may then still be gliding back to its
// place.
static bool refit_is_due;

WRAPPER_FOR(window_proc, LRESULT, placement_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    refit_is_due |= message == WM_CREATE || message == WM_DISPLAYCHANGE;
    if (message == WM_MOVE) {
        note_place(window);
    } else if (message == MESSAGE_REFIT && refit_is_due && !IsIconic(window)) {
        refit_is_due = false;
        refit_window();
    } else if (refit_is_due &&
               (message == WM_CREATE || message == WM_DISPLAYCHANGE || message == WM_SIZE)) {
        PostMessageW(window, MESSAGE_REFIT, 0, 0);
    } else if (is_placed && (message == WM_DESTROY || message == WM_ENDSESSION)) {
        settings_write(settings_key, left_setting, place.x);
        settings_write(settings_key, top_setting, place.y);
    }
    return next_placement_window_proc(window, message, wparam, lparam);
}
