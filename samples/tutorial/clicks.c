// Shows in Minesweeper's title how many covered cells have been clicked in this game.
#include "patches/common/payload.h"

extern HWND main_window; // a `symbol` of the build table

static int clicks;

static void show(int count) {
    WCHAR title[32];
    clicks = count;
    wsprintfW(title, L"Clicks: %d", count);
    SetWindowTextW(main_window, title);
}

WRAPPER(void, count_step, (int x, int y)) {
    show(clicks + 1);
    next_count_step(x, y);
}

WRAPPER(void, count_again, (void)) {
    next_count_again();
    show(0);
}
