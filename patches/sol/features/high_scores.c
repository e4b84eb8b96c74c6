// high-scores: enters each finished round in the lists, and asks a winner's name.
#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/sol/features/score_dialogs.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/helpers/store.h"
#include "patches/sol/word_names.h"

static Scores scores;

// A win is stored at once under the last name, so that nothing is lost if the game ends during
// the cascade. It is renamed afterwards.
static Entry unnamed_win;
static Places unnamed_places;

static Name usual_name(void) {
    if (scores.last_name.text[0]) {
        return scores.last_name;
    }
    WCHAR user[LONGEST_NAME + 1]; // Windows does not promise zeros after the end, as a Name has
    DWORD room = COUNT_OF(user);
    Name name = {{0}};
    FORMAT(name.text, L"%s", GetUserNameW(user, &room) ? user : word(WORD_PLAYER));
    return name;
}

static Entry describe_round(bool won) {
    SYSTEMTIME now;
    GetLocalTime(&now);
    return (Entry){
        .name = usual_name(),
        .score = this_round.result,
        .seconds = this_round.timed ? this_round.seconds : UNTIMED,
        .deal = this_round.deal,
        .date = now.wYear * 10000 + now.wMonth * 100 + now.wDay,
        .rule_set = round_rule_set(),
        .won = won,
        .marks = this_round.marks,
    };
}

static void record_round(bool won) {
    store_open(SCORES_RECORD, &scores);
    Entry entry = describe_round(won);
    Places places = lists_record(&scores, &entry, this_round.reached_foundation);
    store_save();
    store_close();
    if (won) {
        unnamed_win = entry;
        unnamed_places = places;
    }
}

WRAPPER_FOR(round_ended, void, record_honest_round, (bool won)) {
    if (this_round.touched && !this_round.cheated) {
        record_round(won);
    }
    next_record_honest_round(won);
}

static void name_win(Entry win, Places places) {
    Name name = win.name;
    if (!ask_winner_name(&name, win.rule_set, places)) {
        return;
    }
    store_open(SCORES_RECORD, &scores);
    lists_rename(&scores, &win, places, &name);
    store_save();
    store_close();
}

WRAPPER_FOR(ask_deal_again, BOOL, name_win_first, (Game * self)) {
    Places places = unnamed_places;
    unnamed_places = (Places){0};
    if (game && (places.by_score || places.by_time)) {
        name_win(unnamed_win, places);
    }
    // If the window has been closed meanwhile, `self` is freed and there is nothing to ask.
    return game ? next_name_win_first(self) : TRUE;
}

static void read_scores(void) {
    store_open(SCORES_RECORD, &scores);
    store_close();
}

static void reset_scores(void) {
    store_open(SCORES_RECORD, &scores);
    lists_reset(&scores);
    store_save();
    store_close();
}

static void show_high_scores(void) {
    read_scores();
    int list = chosen_scoring() == UNSCORED ? FASTEST_WINS : chosen_rule_set();
    notice_stop_clock();
    show_score_lists(&scores, list, reset_scores);
    notice_start_clock();
}

WRAPPER_FOR(add_commands, void, add_high_scores_command, (void)) {
    read_scores(); // so that damage is reported at launch, and not at the end of a game
    command_add(&(Command){.label = word(WORD_SCORES),
                           .hint = word(WORD_SCORES_HINT),
                           .group = GROUP_RECORDS,
                           .run = show_high_scores});
    next_add_high_scores_command();
}
