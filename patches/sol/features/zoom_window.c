// Opens the window as it was left, or the first time at a size that suits the screen.
#include "patches/common/screen.h"
#include "patches/common/settings.h"
#include "patches/common/window_place.h"
#include "patches/sol/features/zoom_parts.h"

enum { FIRST_SHARE_OF_SCREEN = 90 }; // in percent

static const PlaceSettings settings = {.key = SETTINGS_KEY("sol"),
                                       .left = L"Left",
                                       .top = L"Top",
                                       .width = L"Width",
                                       .height = L"Height",
                                       .maximised = L"Maximised"};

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
    int stretched = min(MulDiv(CLASSIC_WIDTH, screen_dpi(), USUAL_DPI), card_width_within(room));
    int width = card_width_within(share);
    if (width >= 2 * CLASSIC_WIDTH) { // a whole multiple is sharpest
        width -= width % CLASSIC_WIDTH;
    }
    width = max(width, stretched);
    int rounding_up = CLASSIC_WIDTH - 1;
    SIZE size = {(CLASSIC_TABLE_WIDTH * width + rounding_up) / CLASSIC_WIDTH + extra.cx,
                 (CLASSIC_TABLE_HEIGHT * width + rounding_up) / CLASSIC_WIDTH + extra.cy};
    LONG left = (area.left + area.right - size.cx) / 2;
    LONG top = (area.top + area.bottom - size.cy) / 2;
    return (RECT){left, top, left + size.cx, top + size.cy};
}

static bool is_another_copy(HWND window) {
    WCHAR own_class[64], its_class[64] = L"";
    GetClassNameW(main_window, own_class, COUNT_OF(own_class));
    GetClassNameW(window, its_class, COUNT_OF(its_class));
    return window != main_window && IsWindowVisible(window) && lstrcmpW(own_class, its_class) == 0;
}

// The next two stop EnumWindows, which then returns FALSE, at a copy that is in the way.

static BOOL CALLBACK is_elsewhere(HWND window, LPARAM wanted) {
    const RECT *ours = (const RECT *)wanted;
    RECT its;
    GetWindowRect(window, &its);
    return its.left != ours->left || its.top != ours->top || !is_another_copy(window);
}

static BOOL CALLBACK is_not_maximised(HWND window, LPARAM unused) {
    (void)unused;
    return !IsZoomed(window) || !is_another_copy(window);
}

// Moves a frame down and to the right until no other copy has its corner. It shrinks if it must.
static RECT beside_other_copies(RECT frame) {
    enum { MOST_STEPS = 8 };
    RECT area = screen_work_area(frame);
    int step = GetSystemMetrics(SM_CYCAPTION) + GetSystemMetrics(SM_CYFRAME);
    for (int i = 0; i < MOST_STEPS && !EnumWindows(is_elsewhere, (LPARAM)&frame); i++) {
        OffsetRect(&frame, step, step);
        frame.right = min(frame.right, area.right);
        frame.bottom = min(frame.bottom, area.bottom);
    }
    return frame;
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
    window_place_load(&settings, first_frame(window));
    RECT frame = beside_other_copies(screen_bring_into_view(window_place.frame));
    window_place.is_maximised = window_place.is_maximised && EnumWindows(is_not_maximised, 0);
    window_place.frame = frame;
    MoveWindow(window, frame.left, frame.top, size_of(frame).cx, size_of(frame).cy, FALSE);
    bool is_usual = how == SW_SHOWNORMAL || how == SW_SHOWDEFAULT || how == SW_SHOW;
    if (is_usual && window_place.is_maximised) {
        how = SW_SHOWMAXIMIZED;
    }
    BOOL was_visible = next_show_where_it_was(window, how);
    if (IsIconic(window) && window_place.is_maximised) {
        restore_to_maximised(window);
    }
    window_place_follow();
    return was_visible;
}
