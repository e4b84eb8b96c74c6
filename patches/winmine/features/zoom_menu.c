// Lets the player choose the zoom, by menu, keys and wheel, and remembers it.
#include "patches/common/commands.h"
#include "patches/common/menu.h"
#include "patches/common/screen.h"
#include "patches/common/settings.h"
#include "patches/winmine/features/zoom.h"
#include "patches/winmine/helpers/placement.h"
#include "patches/winmine/sites.h"

enum { FIT_TO_SCREEN = 0, LARGEST_FACTOR = 8 };

static const WCHAR setting[] = L"Zoom", submenu[] = L"&Zoom";

static bool fits_screen;

static void take(int choice) {
    fits_screen = choice == FIT_TO_SCREEN;
    wanted_factor = fits_screen ? LARGEST_FACTOR : choice;
}

static void choose(int choice) {
    take(choice);
    settings_write(settings_key, setting, choice);
    refit_window();
}

static void follow_item(void) {
    choose(factor);
}

static void follow_fit(void) {
    choose(fits_screen ? FIT_TO_SCREEN : factor);
}

static void zoom_in(void) {
    choose(min(factor + 1, LARGEST_FACTOR));
}

static void zoom_out(void) {
    choose(max(factor - 1, 1));
}

// A touchpad sends many small turns.
WRAPPER_FOR(window_proc, LRESULT, zoom_by_wheel,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    static int turned;
    if (message != WM_MOUSEWHEEL || !(wparam & MK_CONTROL)) {
        return next_zoom_by_wheel(window, message, wparam, lparam);
    }
    turned += GET_WHEEL_DELTA_WPARAM(wparam);
    if (turned / WHEEL_DELTA) {
        choose(max(1, min(factor + turned / WHEEL_DELTA, LARGEST_FACTOR)));
        turned %= WHEEL_DELTA;
    }
    return 0;
}

static void add_item(Command item) {
    item.group = GROUP_VIEW;
    item.submenu = submenu;
    command_add(&item);
}

WRAPPER_FOR(add_commands, void, zoom_add_commands, (void)) {
    static WCHAR labels[LARGEST_FACTOR][16];
    int suits_screen = min((screen_dpi() + USUAL_DPI / 2) / USUAL_DPI, LARGEST_FACTOR);
    take(settings_read(settings_key, setting, FIT_TO_SCREEN, LARGEST_FACTOR, suits_screen));

    // These name their keys themselves, since Windows calls the plus key "=".
    add_item((Command){.label = L"Zoom &In\tCtrl++", .run = zoom_in});
    add_item((Command){.label = L"Zoom &Out\tCtrl+-", .run = zoom_out});
    add_item((Command){.key = VK_OEM_PLUS | WITH_CTRL, .run = zoom_in});
    add_item((Command){.key = VK_OEM_PLUS | WITH_CTRL | WITH_SHIFT, .run = zoom_in});
    add_item((Command){.key = VK_ADD | WITH_CTRL, .run = zoom_in});
    add_item((Command){.key = VK_OEM_MINUS | WITH_CTRL, .run = zoom_out});
    add_item((Command){.key = VK_SUBTRACT | WITH_CTRL, .run = zoom_out});
    add_item((Command){.label = L"&Fit to Screen", .run = follow_fit, .is_on = &fits_screen});
    for (int i = 0; i < LARGEST_FACTOR; i++) {
        wsprintfW(labels[i], L"Zoom &%dx", i + 1);
        add_item(
            (Command){.label = labels[i], .run = follow_item, .choice = &factor, .value = i + 1});
    }
    next_zoom_add_commands();
}
