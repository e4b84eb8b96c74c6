// A mod as version 1.0 allowed it: the released headers, and that version's helpers by name.
#include "patches/winmine/winmine.h"

void submenu_add(int command, const WCHAR *text);
void settings_write(const WCHAR *key, const WCHAR *name, int value);
extern int contest;

enum { ITEM = 2011, NO_CONTEST = 3 };

int paint, window_proc, command_add;

WRAPPER(void, add_item, (void)) {
    submenu_add(ITEM, L"Veteran");
    next_add_item();
}

WRAPPER(void, run_item, (int command)) {
    if (command == ITEM) {
        contest = NO_CONTEST;
        settings_write(L"Software\\patcher\\winmine", L"Steps", paint + window_proc + command_add);
    }
    next_run_item(command);
}

WRAPPER(void, count_step, (int x, int y)) {
    paint++;
    next_count_step(x, y);
}
