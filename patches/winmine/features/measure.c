// Times the game and counts its clicks.
#include "patches/winmine/features/measure.h"

#include "patches/winmine/helpers/round.h"
#include "patches/winmine/rules/bbbv.h"
#include "patches/winmine/sites.h"

// Published at fixed addresses. `bbbv` is 0 until the game ends, since it tells of hidden cells.
extern int bbbv, clicks, milliseconds;

static bool was_running;
static LONGLONG last_count, counted;
static bool in_right_press, right_press_was_idle;

// The stopwatch runs with the game's clock, which a pause and the end of the game stop.
static void follow_clock(void) {
    bool is_running = clock_running && seconds > 0 && game_is_in_play() && !this_round.is_paused &&
                      !IsIconic(main_window);
    LARGE_INTEGER now, frequency;
    QueryPerformanceCounter(&now);
    if (was_running && QueryPerformanceFrequency(&frequency)) {
        counted += now.QuadPart - last_count;
        double elapsed = (double)counted * 1000 / (double)frequency.QuadPart;
        milliseconds = (int)min(elapsed, LONGEST_GAME);
    }
    last_count = now.QuadPart;
    was_running = is_running;
    if (!bbbv && (face == FACE_LOST || face == FACE_WON)) {
        bbbv = measured_game().bbbv;
    }
}

struct history_entry measured_game(void) {
    struct bbbv value = bbbv_of(&board[0][0], width, height);
    return (struct history_entry){.width = width,
                                  .height = height,
                                  .mines = mines,
                                  .seconds = seconds,
                                  .milliseconds = milliseconds,
                                  .bbbv = value.total,
                                  .solved = value.solved,
                                  .clicks = clicks};
}

WRAPPER_FOR(before_move, void, measure_before_move, (void)) {
    follow_clock();
    next_measure_before_move();
}

WRAPPER_FOR(after_move, void, measure_after_move, (void)) {
    follow_clock();
    next_measure_after_move();
}

WRAPPER_FOR(new_game, void, measure_new_game, (void)) {
    next_measure_new_game();
    bbbv = clicks = milliseconds = 0;
    counted = 0;
    was_running = false;
}

WRAPPER_FOR(mark, void, count_right_click, (int x, int y)) {
    if (in_right_press && is_on_field(x, y)) {
        clicks++;
        right_press_was_idle = cell_is_opened(x, y);
    }
    next_count_right_click(x, y);
}

// The game plays a click or chord when any button comes up, and a right click as it goes down.
static void count_click(UINT message, WPARAM keys, POINT cell) {
    bool is_release = message == WM_LBUTTONUP || message == WM_MBUTTONUP || message == WM_RBUTTONUP;
    if (is_release && button_held && game_is_in_play() && is_on_field(cell.x, cell.y)) {
        clicks++;
    }
    // A chord that begins with the right button is still one click.
    if (message == WM_LBUTTONDOWN && keys & MK_RBUTTON && right_press_was_idle) {
        clicks--;
    }
    if (is_release || message == WM_LBUTTONDOWN) {
        right_press_was_idle = false;
    }
}

// Messages also arrive inside a winning move, while the game asks for the player's name.
WRAPPER_FOR(window_proc, LRESULT, measure_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    follow_clock();
    count_click(message, wparam, cell_of_message(lparam));
    in_right_press = message == WM_RBUTTONDOWN;
    LRESULT result = next_measure_window_proc(window, message, wparam, lparam);
    in_right_press = false;
    follow_clock();
    return result;
}
