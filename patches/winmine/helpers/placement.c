// The game's own idea of its place is of no use for a window that we resize: it may take the place
// of the minimised window for it, and at the start it cuts it to 1024 pixels. So we keep our own.
#include "patches/winmine/helpers/placement.h"

#include "patches/common/screen.h"
#include "patches/common/settings.h"
#include "patches/common/window_place.h"
#include "patches/winmine/sites.h"

enum { MESSAGE_REFIT = WM_APP + 1 };

static const PlaceSettings settings = {
    .key = SETTINGS_KEY("winmine"), .left = L"WindowLeft", .top = L"WindowTop"};

int zoom_factor = 1;

static bool is_centred; // until the player first moves the window

HOOK_END(room_below, int, no_room_below, (int factor)) {
    (void)factor;
    return 0;
}

WRAPPER_FOR(move_window, BOOL, keep_place,
            (HWND window, int x, int y, int cx, int cy, BOOL repaint)) {
    static bool is_loaded;
    if (!is_loaded) {
        is_centred = !window_place_load(&settings, (RECT){x, y, x + cx, y + cy});
        window_place_follow();
        is_loaded = true;
    }
    RECT frame = window_place.frame;
    return next_keep_place(window, frame.left, frame.top, cx, cy, repaint);
}

static RECT centred(RECT frame) {
    RECT area = screen_work_area(frame);
    OffsetRect(&frame, (area.left + area.right - frame.left - frame.right) / 2,
               (area.top + area.bottom - frame.top - frame.bottom) / 2);
    return frame;
}

WRAPPER_FOR(move_window, BOOL, keep_in_view,
            (HWND window, int x, int y, int cx, int cy, BOOL repaint)) {
    static bool is_placed;
    static POINT corner;
    cy += room_below(zoom_factor);
    if (is_placed && (x != corner.x || y != corner.y)) {
        is_centred = false;
    }
    RECT frame = {x, y, x + cx, y + cy};
    frame = screen_bring_into_view(is_centred ? centred(frame) : frame);
    if (is_centred) {
        // This is no choice of the player's, so it is not stored as one.
        window_place.frame = frame;
        window_place_follow();
    }
    corner = (POINT){frame.left, frame.top};
    is_placed = true;
    return next_keep_in_view(window, frame.left, frame.top, cx, cy, repaint);
}

void refit_window(void) {
    // Twice, since the game allows for a menu of two lines by looking at the window as it was.
    place_window(PLACE_RESIZE);
    place_window(PLACE_RESIZE);
    InvalidateRect(main_window, NULL, TRUE);
}

// The game does not size a window that starts minimised, and knows nothing of a change of screen.
// A window is not sized after every restoring, since it may then still be gliding back to its
// place.
static bool refit_is_due;

WRAPPER_FOR(window_proc, LRESULT, placement_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_CREATE || message == WM_DISPLAYCHANGE) {
        refit_is_due = true;
        PostMessageW(window, MESSAGE_REFIT, 0, 0);
    } else if (message == WM_SIZE && refit_is_due) {
        PostMessageW(window, MESSAGE_REFIT, 0, 0);
    } else if (message == MESSAGE_REFIT && refit_is_due && !IsIconic(window)) {
        refit_is_due = false;
        refit_window();
    }
    return next_placement_window_proc(window, message, wparam, lparam);
}
