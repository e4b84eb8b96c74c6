// Enters each game in the history, judges records, and takes over the game's own Best Times.
#include "patches/common/commands.h"
#include "patches/winmine/features/measure.h"
#include "patches/winmine/features/records.h"
#include "patches/winmine/features/stats_dialog.h"
#include "patches/winmine/helpers/best_times.h"
#include "patches/winmine/helpers/footer.h"
#include "patches/winmine/sites.h"
#include "patches/winmine/word_names.h"

// Noted at each change of the board, since the level changes before a new game starts.
static int level_played;

// Of a clean win, as it was before that was entered.
static struct {
    bool is_known;
    int place; // from 0
    int gap;   // to the record, in hundredths of a second; 0 if there was none
} standing;

static struct history_entry describe_game(enum history_result result) {
    struct history_entry entry = measured_game();
    SYSTEMTIME now;
    GetLocalTime(&now);
    entry.date = now.wYear * 10000 + now.wMonth * 100 + now.wDay;
    entry.time = now.wHour * 10000 + now.wMinute * 100 + now.wSecond;
    entry.level = level_played;
    entry.dealing = (int32_t)this_round.dealing;
    entry.result = (int32_t)result;
    if (contest == CONTEST_NONE) {
        entry.marks |= MARK_HELPED;
    }
    if (this_round.is_practice) {
        entry.marks |= MARK_PRACTICE;
    }
    read_player_name(entry.name);
    return entry;
}

static void enter_clean_win(struct history_game *game) {
    struct history history = history_store_read();
    struct history_table table;
    add_up_records(&table, &history, &game->entry);
    standing.is_known = true;
    standing.place = history_place(&table, &game->entry);
    standing.gap = history_gap(&table, &game->entry);
    if (standing.place == 0) {
        game->entry.marks |= MARK_RECORD;
    }
    history_store_add(game);
    if (standing.place < TOP_COUNT) {
        top_ten_changed(game, table.top_count == TOP_COUNT ? table.top[TOP_COUNT - 1] : NULL);
    }
}

WRAPPER_FOR(after_move, void, stats_after_move, (void)) {
    if (this_round.is_entered || !game_has_ended()) {
        next_stats_after_move();
        return;
    }
    this_round.is_entered = true;
    struct history_game game = {.entry =
                                    describe_game(face == FACE_WON ? RESULT_WON : RESULT_LOST)};
    if (history_is_clean_win(&game.entry)) {
        enter_clean_win(&game);
    } else {
        history_store_add(&game);
    }
    next_stats_after_move();
    if (game.entry.marks & MARK_RECORD) {
        enter_in_own_best_times(&game.entry);
        announce_record(&game);
    }
}

WRAPPER_FOR(board_changed, void, note_level, (void)) {
    level_played = present_level();
    if (!game_has_ended()) {
        standing.is_known = false;
    }
    next_note_level();
}

static void enter_if_given_up(void) {
    if (!this_round.is_entered && opened > 0) {
        this_round.is_entered = true;
        history_store_add(&(struct history_game){.entry = describe_game(RESULT_GIVEN_UP)});
    }
}

WRAPPER_FOR(new_game, void, stats_new_game, (void)) {
    enter_if_given_up();
    next_stats_new_game();
}

WRAPPER_FOR(write_footer, void, say_standing, (void)) {
    if (standing.is_known && standing.place > 0) {
        footer_say(word(WORD_BEHIND), standing.gap);
    } else if (standing.is_known) {
        footer_say(word(standing.gap ? WORD_AHEAD : WORD_NEW_RECORD), -standing.gap);
    }
    next_say_standing();
}

// One place for records.

// On a custom board the game neither asks for a name nor shows its table.
static void play_as_custom(Move move, int x, int y) {
    uint16_t real_level = level;
    level = LEVEL_CUSTOM;
    move(x, y);
    level = real_level;
}

WRAPPER_FOR(step, void, stats_step, (int x, int y)) {
    play_as_custom(next_stats_step, x, y);
}

WRAPPER_FOR(chord, void, stats_chord, (int x, int y)) {
    play_as_custom(next_stats_chord, x, y);
}

WRAPPER_FOR(mark, void, stats_mark, (int x, int y)) {
    play_as_custom(next_stats_mark, x, y);
}

WRAPPER_FOR(wants_times_dialog, bool, stats_shows_times, (void)) {
    return false;
}

WRAPPER_FOR(custom_boards_count, bool, stats_counts_custom_boards, (void)) {
    return true;
}

static void show(void) {
    struct history_entry like = measured_game();
    like.level = present_level();
    like.dealing = (int32_t)present_dealing();
    show_statistics(&like);
}

WRAPPER_FOR(window_proc, LRESULT, stats_window_proc,
            (HWND window, UINT message, WPARAM wparam, LPARAM lparam)) {
    if (message_gives_up_game(message, wparam)) {
        enter_if_given_up();
    }
    if (message == WM_COMMAND && LOWORD(wparam) == MENU_BEST_TIMES) {
        show();
        return 0;
    }
    return next_stats_window_proc(window, message, wparam, lparam);
}

WRAPPER_FOR(add_commands, void, stats_add_commands, (void)) {
    command_add(&(Command){.label = word(WORD_STATISTICS),
                           .hint = word(WORD_STATISTICS_HINT),
                           .group = GROUP_RECORDS,
                           .run = show});
    next_stats_add_commands();
}
