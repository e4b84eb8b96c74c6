// Enters each game in the history, judges records, and shows the figures of the game just ended.
#include "patches/common/commands.h"
#include "patches/winmine/features/history_store.h"
#include "patches/winmine/features/measure.h"
#include "patches/winmine/features/stats_dialog.h"
#include "patches/winmine/helpers/best_times.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// A game is entered once: an end that is taken back stays in the history.
static bool is_entered, is_record;
// Noted before each move. The level changes before a new game starts, and the game's own best time
// within the winning move.
static int level_played, classic_time;

static bool has_ended(void) {
    return face == FACE_WON || face == FACE_LOST;
}

static struct history_entry describe_game(enum history_result result) {
    struct history_entry entry = measured_game();
    SYSTEMTIME now;
    GetLocalTime(&now);
    entry.date = now.wYear * 10000 + now.wMonth * 100 + now.wDay;
    entry.time = now.wHour * 10000 + now.wMinute * 100 + now.wSecond;
    entry.level = level_played;
    entry.dealing = (int32_t)this_round.dealing;
    entry.result = (int32_t)result;
    entry.marks =
        (contest == CONTEST_NONE ? MARK_HELPED : 0) | (this_round.is_practice ? MARK_PRACTICE : 0);
    read_player_name(entry.name);
    return entry;
}

static bool sets_record(const struct history_entry *entry) {
    if (entry->result != RESULT_WON || entry->marks || entry->level == LEVEL_CUSTOM) {
        return false;
    }
    int listed = contest == CONTEST_CLASSIC ? classic_time : best_seconds(contest, entry->level);
    return history_is_record(&read_summary()->tally[entry->dealing][entry->level], listed, entry);
}

WRAPPER_FOR(before_move, void, stats_before_move, (void)) {
    bool is_foreign = this_round.is_practice &&
                      (width != chosen_width || height != chosen_height || mines != chosen_mines);
    level_played = is_foreign ? LEVEL_CUSTOM : level;
    classic_time = level < LEVEL_CUSTOM ? best_times[level] : NO_TIME;
    next_stats_before_move();
}

WRAPPER_FOR(after_move, void, stats_after_move, (void)) {
    if (is_entered || !has_ended()) {
        next_stats_after_move();
        return;
    }
    is_entered = true;
    struct history_entry entry = describe_game(face == FACE_WON ? RESULT_WON : RESULT_LOST);
    is_record = sets_record(&entry);
    entry.marks |= is_record ? MARK_RECORD : 0;
    // The game has just asked for a name and shown its own table, which is dialogs enough.
    bool game_has_told = level < LEVEL_CUSTOM && best_times[level] < classic_time;
    if (game_has_told) {
        take_games_name(entry.name, level);
    }
    store_add(&entry);
    next_stats_after_move();
    if (is_record && !game_has_told) {
        show_statistics(&entry);
    }
}

static void enter_if_given_up(void) {
    if (!is_entered && opened > 0) {
        is_entered = true;
        struct history_entry entry = describe_game(RESULT_GIVEN_UP);
        store_add(&entry);
    }
}

WRAPPER_FOR(new_game, void, stats_new_game, (void)) {
    enter_if_given_up();
    next_stats_new_game();
    is_entered = is_record = false;
}

WRAPPER_FOR(window_proc, LRESULT, stats_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message == WM_DESTROY || (message == WM_ENDSESSION && wparam)) {
        enter_if_given_up();
    }
    return next_stats_window_proc(window, message, wparam, lparam);
}

// The figures take three lines, two or one.
static int figure_lines(void) {
    return 1 + (width < 14) + (width < 26);
}

static void say_figures(void) {
    struct history_entry game = measured_game();
    int speed = history_speed(&game), lines = figure_lines();
    footer_say(word(WORD_TIME), game.milliseconds / 10);
    footer_add(false, game.solved == game.bbbv ? L"3BV %d" : L"3BV %d/%d", game.solved, game.bbbv);
    footer_add(lines == 3, game.milliseconds ? word(WORD_SPEED) : word(WORD_NO_SPEED), speed);
    footer_add(lines == 2, word(WORD_CLICKS), game.clicks);
    footer_add(lines == 3, word(WORD_EFFICIENCY), history_efficiency(&game));
}

WRAPPER_FOR(write_footer, void, stats_write_footer, (void)) {
    if (has_ended()) {
        say_figures();
    }
    if (face == FACE_WON && is_record && contest != CONTEST_NONE) {
        footer_say(word(WORD_NEW_RECORD));
    }
    next_stats_write_footer();
}

WRAPPER_FOR(footer_lines, int, stats_footer_lines, (void)) {
    return next_stats_footer_lines() + figure_lines() - 1;
}

WRAPPER_FOR(wants_times_dialog, bool, stats_shows_times, (void)) {
    return false;
}

static void show(void) {
    show_statistics(NULL);
}

WRAPPER_FOR(add_commands, void, stats_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_STATISTICS),
                           .hint = word(WORD_STATISTICS_HINT),
                           .group = GROUP_RECORDS,
                           .run = show});
    next_stats_add_commands();
}
