// high-scores: enters each finished round in the lists, and asks a winner's name.
#include "patches/common/commands.h"
#include "patches/common/format.h"
#include "patches/sol/features/score_dialog.h"
#include "patches/sol/helpers/give_up.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/helpers/store.h"
#include "patches/sol/helpers/win_dialog.h"
#include "patches/sol/word_names.h"

static Scores scores, helped_scores;

// A win is stored at once under the last name, so that nothing is lost if the game ends during
// the cascade. It is renamed afterwards.
static Entry unnamed_win;
static Places unnamed_places; // until the dialog of that win opens
static Places places_to_name; // while it is open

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

// Opens the record whose lists the game belongs in.
static Scores *open_lists_for(const Entry *entry) {
    Scores *lists = is_helped(entry) ? &helped_scores : &scores;
    store_open(is_helped(entry) ? HELPED_SCORES_RECORD : SCORES_RECORD, lists);
    return lists;
}

static void save_and_close(void) {
    store_save();
    store_close();
}

static void record_round(bool won) {
    store_open(SCORES_RECORD, &scores);
    Entry entry = describe_round(won);
    lists_count(&scores, &entry);
    save_and_close();
    Places places = lists_enter(open_lists_for(&entry), &entry, this_round.reached_foundation);
    save_and_close();
    if (won) {
        unnamed_win = entry;
        unnamed_places = places;
    }
}

static bool round_counts(void) {
    return this_round.touched && !this_round.cheated;
}

WRAPPER_FOR(round_ended, void, record_honest_round, (bool won)) {
    if (round_counts()) {
        record_round(won);
    }
    next_record_honest_round(won);
}

WRAPPER_FOR(streak_at_stake, int, find_streak, (void)) {
    if (!round_counts() || !giving_up_ends_streak(this_round.marks)) {
        return next_find_streak();
    }
    store_open(SCORES_RECORD, &scores);
    store_close();
    return max(scores.tallies[round_rule_set()].streak, scores.all_games.streak);
}

static void add_place(NewRecord *record, int place, int list) {
    WCHAR line[COUNT_OF(record->places) / 2], former[COUNT_OF(record->places)];
    if (place) {
        FORMAT(line, word(is_helped(&unnamed_win) ? WORD_HELPED_PLACE : WORD_PLACE),
               list_title(list), place);
        lstrcpyW(former, record->places);
        FORMAT(record->places, L"%s%s%s", former, former[0] ? L"\n" : L"", line);
    }
}

WRAPPER_FOR(describe_record, void, describe_places, (NewRecord * record)) {
    places_to_name = unnamed_places;
    unnamed_places = (Places){0};
    record->name = unnamed_win.name;
    add_place(record, places_to_name.by_score, unnamed_win.rule_set);
    add_place(record, places_to_name.by_time, FASTEST_WINS);
    next_describe_places(record);
}

WRAPPER_FOR(record_named, void, rename_win, (const Name *name)) {
    lists_rename(open_lists_for(&unnamed_win), &unnamed_win, places_to_name, name);
    save_and_close();
    store_open(SCORES_RECORD, &scores);
    scores.last_name = *name;
    save_and_close();
    next_rename_win(name);
}

// This also brings the lists of an earlier release up to date.
static void read_scores(void) {
    store_open(SCORES_RECORD, &scores);
    store_close();
    store_open(HELPED_SCORES_RECORD, &helped_scores);
    bool has_copies = !lists_copy_helped(&scores, &helped_scores) || store_save();
    store_close();
    store_open(SCORES_RECORD, &scores);
    if (has_copies && lists_tidy(&scores, &helped_scores)) {
        store_save();
    }
    store_close();
}

static void reset_scores(void) {
    store_open(SCORES_RECORD, &scores);
    lists_reset(&scores);
    save_and_close();
    store_open(HELPED_SCORES_RECORD, &helped_scores);
    lists_reset(&helped_scores);
    save_and_close();
}

static void show_high_scores(void) {
    read_scores();
    int list = chosen_scoring() == UNSCORED ? FASTEST_WINS : chosen_rule_set();
    notice_stop_clock();
    show_score_lists(&scores, &helped_scores, list, reset_scores);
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
