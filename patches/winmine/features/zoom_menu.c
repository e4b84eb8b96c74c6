// Lets the player choose the zoom, by menu, keys and wheel, and remembers it.
#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/common/menu.h"
#include "patches/common/screen.h"
#include "patches/common/settings.h"
#include "patches/winmine/features/zoom.h"
#include "patches/winmine/helpers/placement.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

enum { FIT_TO_SCREEN = 0, LARGEST_FACTOR = 8 };

static const WCHAR setting[] = L"Zoom";

static bool fits_screen;
static WCHAR labels[LARGEST_FACTOR][32];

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
    item.submenu = word(WORD_ZOOM);
    command_add(&item);
}

static void write_labels(void) {
    for (int i = 0; i < LARGEST_FACTOR; i++) {
        FORMAT(labels[i], word(WORD_ZOOM_BY), i + 1);
    }
}

WRAPPER_FOR(language_changed, void, reword_zoom, (void)) {
    write_labels();
    next_reword_zoom();
}

WRAPPER_FOR(add_commands, void, zoom_add_commands, (void)) {
    int suits_screen = min((screen_dpi() + USUAL_DPI / 2) / USUAL_DPI, LARGEST_FACTOR);
    take(settings_read(settings_key, setting, FIT_TO_SCREEN, LARGEST_FACTOR, suits_screen));

    add_item((Command){.label = word(WORD_ZOOM_IN),
                       .hint = word(WORD_ZOOM_IN_HINT),
                       .key = VK_OEM_PLUS | WITH_CTRL,
                       .run = zoom_in});
    add_item((Command){.label = word(WORD_ZOOM_OUT),
                       .hint = word(WORD_ZOOM_OUT_HINT),
                       .key = VK_OEM_MINUS | WITH_CTRL,
                       .run = zoom_out});
    add_item((Command){.key = VK_OEM_PLUS | WITH_CTRL | WITH_SHIFT, .run = zoom_in});
    add_item((Command){.key = VK_ADD | WITH_CTRL, .run = zoom_in});
    add_item((Command){.key = VK_SUBTRACT | WITH_CTRL, .run = zoom_out});
    add_item((Command){.label = word(WORD_FIT),
                       .hint = word(WORD_FIT_HINT),
                       .run = follow_fit,
                       .is_on = &fits_screen});
    for (int i = 0; i < LARGEST_FACTOR; i++) {
        add_item(
            (Command){.label = labels[i], .run = follow_item, .choice = &factor, .value = i + 1});
    }
    write_labels();
    next_zoom_add_commands();
}
