// Opens the window as it was left, or the first time at a size that suits the screen.
#include "patches/common/screen.h"
#include "patches/common/settings.h"
#include "patches/sol/features/zoom_parts.h"

#include <string.h>

#define KEY SETTINGS_KEY("sol")

enum { LEFT, TOP, WIDTH, HEIGHT, MAXIMISED, PART_COUNT };
enum { MISSING = INT32_MIN, FIRST_SHARE_OF_SCREEN = 85 }; // in percent

static const struct {
    const WCHAR *name;
    int lowest, highest;
} parts[PART_COUNT] = {
    [LEFT] = {L"Left", -MAXSHORT, MAXSHORT},   [TOP] = {L"Top", -MAXSHORT, MAXSHORT},
    [WIDTH] = {L"Width", 100, MAXSHORT},       [HEIGHT] = {L"Height", 50, MAXSHORT},
    [MAXIMISED] = {L"Maximised", false, true},
};

// The frame as it is when neither maximised nor minimised.
static int place[PART_COUNT];
static int settled_place[PART_COUNT]; // as it was opened, or last stored
static bool is_shown;

// This is the first thing that the game does.
WRAPPER_FOR(load_cards, BOOL, declare_dpi_aware, (int *width, int *height)) {
    screen_declare_dpi_aware();
    return next_declare_dpi_aware(width, height);
}

static SIZE size_of(RECT rect) {
    return (SIZE){rect.right - rect.left, rect.bottom - rect.top};
}

// As large as leaves some of the screen free, but no smaller than Windows would have stretched it.
static RECT first_frame(HWND window) {
    RECT frame;
    GetWindowRect(window, &frame);
    RECT area = screen_work_area(frame);
    RECT edges = {0, 0, 0, 0};
    AdjustWindowRect(&edges, WS_OVERLAPPEDWINDOW, TRUE);
    SIZE extra = size_of(edges);
    SIZE room = {size_of(area).cx - extra.cx, size_of(area).cy - extra.cy};
    SIZE share = {MulDiv(room.cx, FIRST_SHARE_OF_SCREEN, 100),
                  MulDiv(room.cy, FIRST_SHARE_OF_SCREEN, 100)};
    SIZE table = table_size_for((SIZE){card_width, card_height});
    int stretched = min(MulDiv(screen_dpi(), 1, USUAL_DPI), factor_within(room, table));
    int factor = max(factor_within(share, table), stretched);
    SIZE size = {table.cx * factor + extra.cx, table.cy * factor + extra.cy};
    LONG left = (area.left + area.right - size.cx) / 2;
    LONG top = (area.top + area.bottom - size.cy) / 2;
    return (RECT){left, top, left + size.cx, top + size.cy};
}

static RECT opening_frame(HWND window) {
    bool is_whole = true;
    for (int i = 0; i < PART_COUNT; i++) {
        place[i] = settings_read(KEY, parts[i].name, parts[i].lowest, parts[i].highest, MISSING);
        is_whole = is_whole && (place[i] != MISSING || i == MAXIMISED);
    }
    place[MAXIMISED] = place[MAXIMISED] == true;
    RECT stored = {place[LEFT], place[TOP], place[LEFT], place[TOP]};
    if (!is_whole) {
        return first_frame(window);
    }
    stored.right += place[WIDTH];
    stored.bottom += place[HEIGHT];
    return stored;
}

static void note_frame(RECT frame) {
    place[LEFT] = frame.left;
    place[TOP] = frame.top;
    place[WIDTH] = size_of(frame).cx;
    place[HEIGHT] = size_of(frame).cy;
}

static void restore_to_maximised(HWND window) {
    WINDOWPLACEMENT placement = {.length = sizeof placement};
    GetWindowPlacement(window, &placement);
    placement.flags |= WPF_RESTORETOMAXIMIZED;
    placement.showCmd = SW_SHOWMINNOACTIVE;
    SetWindowPlacement(window, &placement);
}

WRAPPER_FOR(show_main_window, BOOL, show_where_it_was, (HWND window, int how)) {
    if (IsIconic(window)) { // the switch /I makes it so, and then only its icon would move
        next_show_where_it_was(window, SW_SHOWNOACTIVATE);
    }
    RECT frame = screen_bring_into_view(opening_frame(window));
    MoveWindow(window, frame.left, frame.top, size_of(frame).cx, size_of(frame).cy, FALSE);
    note_frame(frame);
    bool is_usual = how == SW_SHOWNORMAL || how == SW_SHOWDEFAULT || how == SW_SHOW;
    BOOL was_visible =
        next_show_where_it_was(window, is_usual && place[MAXIMISED] ? SW_SHOWMAXIMIZED : how);
    if (IsIconic(window) && place[MAXIMISED]) {
        restore_to_maximised(window);
    }
    memcpy(settled_place, place, sizeof place);
    is_shown = true;
    return was_visible;
}

static void store_place(HWND window) {
    place[MAXIMISED] = IsZoomed(window) != FALSE;
    if (!place[MAXIMISED]) {
        RECT frame;
        GetWindowRect(window, &frame);
        note_frame(frame);
    }
    if (memcmp(place, settled_place, sizeof place) != 0) {
        for (int i = 0; i < PART_COUNT; i++) {
            settings_write(KEY, parts[i].name, place[i]);
            settled_place[i] = place[i];
        }
    }
}

WRAPPER_FOR(window_proc, LRESULT, remember_place, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    static bool is_being_dragged;
    if (message == WM_ENTERSIZEMOVE || message == WM_EXITSIZEMOVE) {
        is_being_dragged = message == WM_ENTERSIZEMOVE;
    }
    bool may_differ = message == WM_WINDOWPOSCHANGED || message == WM_EXITSIZEMOVE;
    if (may_differ && is_shown && !is_being_dragged && !IsIconic(window)) {
        store_place(window);
    }
    return next_remember_place(window, message, w, l);
}
