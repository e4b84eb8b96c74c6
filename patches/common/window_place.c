// Reads the window's place from the settings, and stores it whenever the window has come to rest.
#include "patches/common/window_place.h"

#include "patches/common/settings.h"
#include "patches/common/sites.h"

enum { MISSING = INT32_MIN, NARROWEST = 100, LOWEST = 50 };

WindowPlace window_place;

static const PlaceSettings *names;
static WindowPlace settled; // as the window was opened, or last stored
static bool is_following;

static int width_of(RECT frame) {
    return frame.right - frame.left;
}

static int height_of(RECT frame) {
    return frame.bottom - frame.top;
}

static int read_number(const WCHAR *name, int lowest) {
    return settings_read(names->key, name, lowest, MAXSHORT, MISSING);
}

bool window_place_load(const PlaceSettings *settings, RECT first) {
    names = settings;
    window_place.frame = first;
    int left = read_number(names->left, -MAXSHORT), top = read_number(names->top, -MAXSHORT);
    int width = width_of(first), height = height_of(first);
    if (names->width) {
        width = read_number(names->width, NARROWEST);
        height = read_number(names->height, LOWEST);
        window_place.is_maximised = settings_read(names->key, names->maximised, false, true, false);
    }
    if (left == MISSING || top == MISSING || width == MISSING || height == MISSING) {
        return false;
    }
    window_place.frame = (RECT){left, top, left + width, top + height};
    return true;
}

void window_place_follow(void) {
    settled = window_place;
    is_following = true;
}

static bool has_changed(void) {
    if (!names->width) {
        return window_place.frame.left != settled.frame.left ||
               window_place.frame.top != settled.frame.top;
    }
    return !EqualRect(&window_place.frame, &settled.frame) ||
           window_place.is_maximised != settled.is_maximised;
}

static void store(void) {
    settled = window_place;
    settings_write(names->key, names->left, settled.frame.left);
    settings_write(names->key, names->top, settled.frame.top);
    if (names->width) {
        settings_write(names->key, names->width, width_of(settled.frame));
        settings_write(names->key, names->height, height_of(settled.frame));
        settings_write(names->key, names->maximised, settled.is_maximised);
    }
}

WRAPPER_FOR(window_proc, LRESULT, follow_window, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    static bool is_being_dragged;
    if (message == WM_ENTERSIZEMOVE || message == WM_EXITSIZEMOVE) {
        is_being_dragged = message == WM_ENTERSIZEMOVE;
    }
    bool may_have_moved = message == WM_WINDOWPOSCHANGED || message == WM_EXITSIZEMOVE;
    if (may_have_moved && is_following && !IsIconic(window)) {
        window_place.is_maximised = IsZoomed(window);
        if (!window_place.is_maximised) {
            GetWindowRect(window, &window_place.frame);
        }
        if (!is_being_dragged && has_changed()) {
            store();
        }
    }
    return next_follow_window(window, message, w, l);
}
