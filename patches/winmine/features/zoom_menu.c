// Lets the player choose the zoom, by menu, keys and wheel, and remembers it.
#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/common/labels.h"
#include "patches/common/menu.h"
#include "patches/common/screen.h"
#include "patches/common/settings.h"
#include "patches/winmine/features/zoom.h"
#include "patches/winmine/helpers/placement.h"
#include "patches/winmine/internals.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

enum { FIT_TO_SCREEN = 0 };
// A Beginner board at this much of the screen's height is easy to see, and leaves room around it.
enum { SCREEN_PIXELS_PER_FACTOR = 450 };
// Commands can only be put below an item, so the empty submenu starts with one that has this id.
enum { PLACEHOLDER = 1999 };

static const WCHAR setting[] = L"Zoom";

static bool fits_screen;
static WCHAR labels[LARGEST_FACTOR][32];
static HMENU zoom_menu;
static int factor_items[LARGEST_FACTOR];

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
    choose(zoom_factor);
}

static void follow_fit(void) {
    choose(fits_screen ? FIT_TO_SCREEN : zoom_factor);
}

static void zoom_in(void) {
    choose(min(zoom_factor + 1, LARGEST_FACTOR));
}

static void zoom_out(void) {
    choose(max(zoom_factor - 1, 1));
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
        choose(max(1, min(zoom_factor + turned / WHEEL_DELTA, LARGEST_FACTOR)));
        turned %= WHEEL_DELTA;
    }
    return 0;
}

// A French keyboard has its minus on the key of the 6, and no key of the usual code.
WRAPPER_FOR(window_proc, LRESULT, find_minus_key,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_KEYDOWN && GetKeyState(VK_CONTROL) < 0 && (int)wparam == VkKeyScanW(L'-')) {
        wparam = VK_OEM_MINUS;
    }
    return next_find_minus_key(window, message, wparam, lparam);
}

// The menu.

static void make_submenu(void) {
    HMENU game_menu = GetSubMenu(menu_bar, 0);
    int above_exit = GetMenuItemCount(game_menu) - 2;
    zoom_menu = CreatePopupMenu();
    AppendMenuW(zoom_menu, MF_STRING, PLACEHOLDER, L"");
    insert_among_own(game_menu, above_exit, MF_POPUP, (UINT_PTR)zoom_menu, word(WORD_ZOOM));
}

static int add_item(Command item) {
    item.submenu = word(WORD_ZOOM);
    item.after = PLACEHOLDER;
    return command_add(&item);
}

WRAPPER_FOR(window_proc, LRESULT, list_fitting_factors,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_CREATE) {
        DeleteMenu(zoom_menu, PLACEHOLDER, MF_BYCOMMAND);
    } else if (message == WM_INITMENU) {
        for (int i = 0; i < LARGEST_FACTOR; i++) {
            DeleteMenu(zoom_menu, (UINT)factor_items[i], MF_BYCOMMAND);
        }
        for (int i = 0; i < fitting_factor; i++) {
            AppendMenuW(zoom_menu, MF_STRING, (UINT_PTR)factor_items[i], labels[i]);
        }
    }
    return next_list_fitting_factors(window, message, wparam, lparam);
}

static int first_factor(void) {
    int by_scale = (screen_dpi() + USUAL_DPI / 2) / USUAL_DPI;
    int by_height = GetSystemMetrics(SM_CYSCREEN) / SCREEN_PIXELS_PER_FACTOR;
    return min(max(by_scale, by_height), LARGEST_FACTOR);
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
    take(settings_read(settings_key, setting, FIT_TO_SCREEN, LARGEST_FACTOR, first_factor()));
    make_submenu();
    add_item((Command){.label = word(WORD_ZOOM_IN),
                       .hint = word(WORD_ZOOM_IN_HINT),
                       .key = VK_OEM_PLUS | WITH_CTRL,
                       .run = zoom_in});
    add_item((Command){.label = word(WORD_ZOOM_OUT),
                       .hint = word(WORD_ZOOM_OUT_HINT),
                       .key = VK_OEM_MINUS | WITH_CTRL,
                       .run = zoom_out});
    command_add(&(Command){.key = VK_OEM_PLUS | WITH_CTRL | WITH_SHIFT, .run = zoom_in});
    command_add(&(Command){.key = VK_ADD | WITH_CTRL, .run = zoom_in});
    command_add(&(Command){.key = VK_SUBTRACT | WITH_CTRL, .run = zoom_out});
    add_item((Command){.label = word(WORD_FIT),
                       .hint = word(WORD_FIT_HINT),
                       .run = follow_fit,
                       .is_on = &fits_screen});
    for (int i = 0; i < LARGEST_FACTOR; i++) {
        factor_items[i] = add_item((Command){
            .label = labels[i], .run = follow_item, .choice = &zoom_factor, .value = i + 1});
    }
    write_labels();
    next_zoom_add_commands();
}
