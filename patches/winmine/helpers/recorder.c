// Notes each click as a move, and what each move has changed.
#include "patches/winmine/helpers/recorder.h"

#include "patches/winmine/helpers/board_copy.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/helpers/stopwatch.h"
#include "patches/winmine/sites.h"

struct recording this_recording;
struct undo_log this_undo_log;

static struct position before;
static int moves_before;
static bool in_right_press, right_press_was_idle;
static bool click_is_unplayed; // from a release until the game makes a move of it

void complete_recording(void) {
    read_field(&this_recording.field);
    this_recording.dealing = (int32_t)this_round.dealing;
    this_recording.is_helped = contest == CONTEST_NONE;
    this_recording.milliseconds = stopwatch_milliseconds();
}

static void note(int milliseconds, int x, int y, enum move_kind kind) {
    click_is_unplayed = false;
    recording_add(&this_recording,
                  (struct move){milliseconds, (uint16_t)grid_cell(x, y), (uint8_t)kind});
}

// Moves.

WRAPPER_FOR(step, void, record_step, (int x, int y)) {
    int time = stopwatch_milliseconds();
    next_record_step(x, y);
    note(time, x, y, move_was_refused() ? MOVE_REFUSED_OPEN : MOVE_OPEN);
}

WRAPPER_FOR(chord, void, record_chord, (int x, int y)) {
    int time = stopwatch_milliseconds();
    next_record_chord(x, y);
    if (is_on_field(x, y)) {
        note(time, x, y, move_was_refused() ? MOVE_REFUSED_CHORD : MOVE_CHORD);
    }
}

static enum move_kind kind_of_mark(int x, int y) {
    if (cell_is_opened(x, y)) {
        return MOVE_IDLE;
    }
    if (cell_is_flagged(x, y)) {
        return MOVE_FLAG;
    }
    return cell_sprite(x, y) == SPRITE_QUESTION ? MOVE_QUESTION : MOVE_CLEAR;
}

WRAPPER_FOR(mark, void, record_mark, (int x, int y)) {
    if (!is_on_field(x, y)) {
        next_record_mark(x, y);
        return;
    }
    int time = stopwatch_milliseconds();
    if (in_right_press) {
        this_round.clicks++;
        right_press_was_idle = cell_is_opened(x, y);
    }
    next_record_mark(x, y);
    note(time, x, y, kind_of_mark(x, y));
}

WRAPPER_FOR(before_move, void, keep_position, (void)) {
    read_position(&before);
    moves_before = this_recording.count;
    next_keep_position();
}

WRAPPER_FOR(after_move, void, log_changes, (void)) {
    struct position after;
    read_position(&after);
    undo_log_add(&this_undo_log, &before, &after, moves_before);
    next_log_changes();
}

WRAPPER_FOR(new_game, void, recorder_new_game, (void)) {
    this_recording.count = this_undo_log.count = 0;
    right_press_was_idle = false;
    next_recorder_new_game();
}

// Clicks.

// A chord that begins with the right button is still one click.
static void forget_right_press(void) {
    this_round.clicks--;
    if (this_recording.count > 0 && this_recording.count < MOST_MOVES) {
        this_recording.count--;
    }
}

// The game plays a click or chord when any button comes up, and a right click as it goes down.
WRAPPER_FOR(window_proc, LRESULT, recorder_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    POINT cell = cell_of_message(lparam);
    bool is_release = message == WM_LBUTTONUP || message == WM_MBUTTONUP || message == WM_RBUTTONUP;
    bool is_click = is_release && button_held && game_is_in_play() && is_on_field(cell.x, cell.y);
    if (is_click) {
        this_round.clicks++;
        click_is_unplayed = true;
    }
    if (message == WM_LBUTTONDOWN && wparam & MK_RBUTTON && right_press_was_idle) {
        forget_right_press();
    }
    if (is_release || message == WM_LBUTTONDOWN) {
        right_press_was_idle = false;
    }
    in_right_press = message == WM_RBUTTONDOWN;
    LRESULT result = next_recorder_window_proc(window, message, wparam, lparam);
    in_right_press = false;
    if (is_click && click_is_unplayed) {
        note(stopwatch_milliseconds(), cell.x, cell.y, MOVE_IDLE);
    }
    return result;
}
