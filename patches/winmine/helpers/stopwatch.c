// Measures the time played, and stops the game's own clock behind dialogs.
#include "patches/winmine/helpers/stopwatch.h"

#include "patches/winmine/helpers/round.h"
#include "patches/winmine/rules/history.h"
#include "patches/winmine/sites.h"

static bool was_running;
static LONGLONG last_count, counted;
static int start_value;

static double milliseconds_of(LONGLONG counts) {
    LARGE_INTEGER frequency;
    if (!QueryPerformanceFrequency(&frequency)) {
        return 0;
    }
    return (double)counts * 1000 / (double)frequency.QuadPart;
}

static LONGLONG read_counter(void) {
    LARGE_INTEGER now = {0};
    QueryPerformanceCounter(&now);
    return now.QuadPart;
}

double milliseconds_now(void) {
    return milliseconds_of(read_counter());
}

// Every dialog disables the window that it belongs to.
bool clock_is_held(void) {
    return this_round.is_paused || (clock_running && !IsWindowEnabled(main_window));
}

// What the game takes to draw its own end is not the player's time.
static void follow_clock(void) {
    LONGLONG now = read_counter();
    if (was_running && !game_has_ended()) {
        counted += now - last_count;
    }
    last_count = now;
    was_running = clock_running && seconds > 0 && game_is_in_play() && !clock_is_held() &&
                  !IsIconic(main_window);
}

int stopwatch_milliseconds(void) {
    follow_clock();
    double elapsed = start_value + milliseconds_of(counted);
    return (int)min(elapsed, LONGEST_GAME);
}

void stopwatch_set(int milliseconds) {
    start_value = milliseconds;
    counted = 0;
    was_running = false;
}

WRAPPER_FOR(before_move, void, stopwatch_before_move, (void)) {
    follow_clock();
    next_stopwatch_before_move();
}

WRAPPER_FOR(new_game, void, stopwatch_new_game, (void)) {
    next_stopwatch_new_game();
    stopwatch_set(0);
}

WRAPPER_FOR(window_proc, LRESULT, stopwatch_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    follow_clock();
    if (message == WM_TIMER && clock_is_held()) {
        return 0;
    }
    LRESULT result = next_stopwatch_window_proc(window, message, wparam, lparam);
    follow_clock();
    return result;
}
