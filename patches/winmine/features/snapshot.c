// Gathers what the game and the helpers know of the game in progress, and puts it back.
#include "patches/winmine/features/snapshot.h"

#include "patches/winmine/helpers/board_copy.h"
#include "patches/winmine/helpers/recorder.h"
#include "patches/winmine/helpers/round.h"
#include "patches/winmine/helpers/stopwatch.h"
#include "patches/winmine/word_names.h"

// As every build sets its timer at the first click.
enum { GAME_TIMER = 1, GAME_TIMER_PERIOD = 1000 };

static const int reasons[] = {
    [HELP_OTHER] = WORD_HAD_HELP,        [HELP_HINT] = WORD_HAD_HINT,
    [HELP_ODDS] = WORD_HAD_ODDS,         [HELP_XRAY] = WORD_HAD_XRAY,
    [HELP_FLAG_ALL] = WORD_HAD_FLAGS,    [HELP_UNDO] = WORD_HAD_UNDO,
    [HELP_PRACTICE] = WORD_HAD_PRACTICE, [HELP_SAVED_BOARD] = WORD_HAD_SAVED};

static int help_taken(void) {
    if (contest != CONTEST_NONE) {
        return HELP_NONE;
    }
    for (int help = HELP_OTHER; help < COUNT_OF(reasons); help++) {
        if (this_round.why_no_record == word(reasons[help])) {
            return help;
        }
    }
    return HELP_OTHER;
}

void take_snapshot(struct saved_game *saved) {
    saved->progress = (struct progress){
        .level = present_level(),
        .help = help_taken(),
        .is_practice = this_round.is_practice,
        .mines_are_fixed = this_round.mines_are_fixed,
        .is_guesswork = this_round.is_guesswork,
        .is_entered = this_round.is_entered,
        .first_opened = grid_cell(this_round.first_opened.x, this_round.first_opened.y),
        .seconds = seconds,
        .clicks = this_round.clicks,
        .hits = this_round.hits};
    complete_recording();
    saved->recording = this_recording;
    saved->undo = this_undo_log;
    read_position(&saved->position);
}

// After a kill, or in another copy, the game may have stored another level. A practice board never
// changes the player's own.
static void take_saved_level(const struct saved_game *saved) {
    const struct deal_field *field = &saved->recording.field;
    bool is_own = level == saved->progress.level && chosen_width == field->width &&
                  chosen_height == field->height && chosen_mines == field->mines;
    if (is_own || saved->progress.is_practice) {
        return;
    }
    level = (uint16_t)saved->progress.level;
    chosen_width = field->width;
    chosen_height = field->height;
    chosen_mines = field->mines;
    have_game_store_settings();
    tick_level_in_menu();
}

static void restore_progress(const struct progress *progress) {
    this_round.is_practice = progress->is_practice;
    this_round.mines_are_fixed = progress->mines_are_fixed;
    this_round.is_guesswork = progress->is_guesswork;
    this_round.is_entered = progress->is_entered;
    this_round.first_opened =
        (POINT){progress->first_opened % GRID_ROW, progress->first_opened / GRID_ROW};
    this_round.clicks = progress->clicks;
    this_round.hits = progress->hits;
    seconds = progress->seconds;
    if (progress->help != HELP_NONE) {
        rule_out_record(word(reasons[progress->help]));
    }
}

void restore_snapshot(const struct saved_game *saved) {
    take_saved_level(saved);
    start_field(&saved->recording.field);
    play_on_from(&saved->position);
    contest = this_round.dealing = (enum contest)saved->recording.dealing;
    restore_progress(&saved->progress);
    this_recording = saved->recording;
    this_undo_log = saved->undo;
    stopwatch_set(saved->recording.milliseconds);
    this_round.is_paused = true;
    SetTimer(main_window, GAME_TIMER, GAME_TIMER_PERIOD, NULL);
    board_changed();
}
