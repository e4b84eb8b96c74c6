// Solitaire's rules for the high-score lists.
#include "patches/sol/rules/lists.h"
#include "tests/unit/test.h"

#include <string.h>

static Scores scores;

static Entry game_of(int score, int seconds, bool won) {
    return (Entry){.name = {{'a'}}, .score = score, .seconds = seconds, .won = won, .rule_set = 1};
}

static Places record(Entry entry) {
    lists_count(&scores, &entry);
    return lists_enter(&scores, &entry, true);
}

TEST(a_list_keeps_the_ten_best_and_a_tie_goes_to_the_earlier_game) {
    scores = (Scores){0};
    for (int i = 1; i <= 12; i++) {
        CHECK_EQ(record(game_of(10 * i, 60, false)).by_score, 1);
    }
    CHECK_EQ(record(game_of(120, 60, false)).by_score, 2);
    CHECK_EQ(record(game_of(40, 60, false)).by_score, 0);
    CHECK_EQ(scores.lists[1].count, LIST_LENGTH);
    CHECK_EQ(scores.lists[1].entries[LIST_LENGTH - 1].score, 40);
    CHECK_EQ(scores.tallies[1].played, 14);
    CHECK_EQ(scores.tallies[1].won + scores.lists[0].count + scores.lists[FASTEST_WINS].count, 0);
}

TEST(only_a_timed_win_is_among_the_fastest_and_an_unscored_game_in_no_other_list) {
    scores = (Scores){0};
    CHECK_EQ(record(game_of(500, UNTIMED, true)).by_time, 0);
    CHECK_EQ(record(game_of(500, 90, true)).by_time, 1);
    Entry unscored = game_of(0, 80, true);
    unscored.rule_set = RULE_SET_COUNT - 2;
    Places places = record(unscored);
    CHECK(places.by_score == 0 && places.by_time == 1);
    CHECK_EQ(scores.lists[FASTEST_WINS].count, 2);
}

TEST(a_game_without_a_card_on_a_foundation_is_not_listed) {
    scores = (Scores){0};
    Entry entry = game_of(15, 60, false);
    CHECK_EQ(lists_enter(&scores, &entry, false).by_score, 0);
    CHECK_EQ(scores.lists[1].count, 0);
}

TEST(streaks_and_winning_times_are_kept_for_each_rule_set_and_for_all_games) {
    scores = (Scores){0};
    record(game_of(500, 100, true));
    record(game_of(500, UNTIMED, true));
    record(game_of(500, 200, true));
    record(game_of(20, 999, false));
    record(game_of(500, 60, true));
    Entry other = game_of(20, 50, false);
    other.rule_set = 0;
    record(other);
    CHECK(memcmp(&scores.tallies[1], &(Tally){5, 4, 1, 3, 3, 360}, sizeof(Tally)) == 0);
    CHECK(memcmp(&scores.all_games, &(Tally){6, 4, 0, 3, 3, 360}, sizeof(Tally)) == 0);
}

TEST(a_name_goes_to_the_new_entry_in_both_lists_and_outlasts_a_reset) {
    scores = (Scores){0};
    Entry win = game_of(500, 90, true);
    record(win);
    Places places = record(win);
    record(game_of(600, 30, true)); // by another copy, meanwhile
    lists_rename(&scores, &win, places, &(Name){{'b'}});
    for (int i = 0; i < 3; i++) {
        CHECK_EQ(scores.lists[1].entries[i].name.text[0], "aab"[i]);
        CHECK_EQ(scores.lists[FASTEST_WINS].entries[i].name.text[0], "aab"[i]);
    }
    scores.last_name = (Name){{'b'}};
    lists_reset(&scores);
    CHECK(scores.last_name.text[0] == 'b' && !scores.lists[1].count && !scores.tallies[1].played);
}

TEST(a_win_beats_any_game_given_up_and_of_equal_scores_the_faster_wins) {
    scores = (Scores){0};
    record(game_of(900, 60, false));
    CHECK_EQ(record(game_of(208, UNTIMED, true)).by_score, 1);
    CHECK_EQ(record(game_of(208, 90, true)).by_score, 1);
    CHECK_EQ(record(game_of(208, 91, true)).by_score, 2);
    CHECK_EQ(record(game_of(999, 10, false)).by_score, 4);
}

TEST(help_never_adds_to_a_streak_and_only_a_chosen_deal_may_be_given_up_freely) {
    scores = (Scores){0};
    record(game_of(500, 60, true));
    const struct {
        int won, marks, streak;
    } games[] = {{true, MARK_HINT, 1},
                 {true, MARK_EXTRA_UNDO, 1},
                 {true, MARK_CHOSEN_DEAL, 1},
                 {false, MARK_CHOSEN_DEAL, 1},
                 {false, MARK_HINT, 0}};
    for (int i = 0; i < 5; i++) {
        Entry entry = game_of(500, 60, games[i].won);
        entry.marks = games[i].marks;
        lists_count(&scores, &entry);
        CHECK_EQ(scores.all_games.streak, games[i].streak);
    }
}

TEST(an_old_helped_entry_leaves_its_list_only_once_it_has_a_copy) {
    static Scores helped;
    scores = (Scores){0};
    Entry hinted = game_of(500, UNTIMED, true);
    hinted.marks = MARK_HINT;
    record(hinted);
    record(hinted);
    CHECK(!lists_tidy(&scores, &helped));
    for (int i = 0; i < LIST_LENGTH - 1; i++) {
        lists_enter(&helped, &(Entry){.rule_set = 1, .marks = MARK_HINT}, true);
    }
    CHECK(lists_copy_helped(&scores, &helped) && !lists_copy_helped(&scores, &helped));
    CHECK(lists_tidy(&scores, &helped));
    CHECK_EQ(scores.lists[1].count, 1); // the other had no room
    CHECK_EQ(helped.lists[1].entries[0].score, 500);
}
