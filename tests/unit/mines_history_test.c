// Minesweeper's history of games: how it is stored, added up and exported.
#include "patches/winmine/rules/history.h"
#include "tests/unit/test.h"

#include <string.h>

static const struct history_entry won = {20011124, 90507, 2,          1,           30,
                                         16,       99,    RESULT_WON, MARK_RECORD, 84,
                                         83456,    170,   170,        212,         {'A', 'l'}};

TEST(an_entry_is_stored_as_documented_and_any_damage_is_noticed) {
    static const uint8_t version_1[] = {
        0x4d, 0x49, 0x4e, 0x48, 0x01, 0x00, 0x00, 0x00, 0x74, 0x58, 0x31, 0x01, 0x8b, 0x61, 0x01,
        0x00, 0x02, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x1e, 0x00, 0x00, 0x00, 0x10, 0x00,
        0x00, 0x00, 0x63, 0x00, 0x00, 0x00, 0x01, 0x00, 0x00, 0x00, 0x04, 0x00, 0x00, 0x00, 0x54,
        0x00, 0x00, 0x00, 0x00, 0x46, 0x01, 0x00, 0xaa, 0x00, 0x00, 0x00, 0xaa, 0x00, 0x00, 0x00,
        0xd4, 0x00, 0x00, 0x00, 0x41, 0x00, 0x6c, 0x00, 0x68, 0x46, 0x59, 0x2b};
    uint8_t bytes[LARGEST_ENTRY];
    struct history_entry entry;
    int size = history_encode(&won, bytes);
    CHECK(size == sizeof version_1 && !memcmp(bytes, version_1, sizeof version_1));
    CHECK(history_decode(&entry, version_1, sizeof version_1) && !memcmp(&entry, &won, sizeof won));
    for (int i = 0; i < size; i++) {
        CHECK(!history_decode(&entry, bytes, i));
        bytes[i] ^= 1;
        CHECK(!history_decode(&entry, bytes, size));
        bytes[i] ^= 1;
    }
    entry = won;
    entry.level = LEVEL_COUNT;
    CHECK(!history_decode(&entry, bytes, history_encode(&entry, bytes)));
}

static struct history_game games[40];
static int game_count;

static struct history_entry *add_game(int result, int marks, int milliseconds) {
    struct history_entry *entry = &games[game_count++].entry;
    *entry = won;
    entry->result = result;
    entry->marks = marks;
    entry->milliseconds = milliseconds;
    entry->seconds = milliseconds / 1000 + 1;
    return entry;
}

static struct history_table table_like(const struct history_entry *like) {
    struct history_table table;
    history_add_up(&table, games, game_count, like);
    return table;
}

TEST(help_breaks_a_streak_and_practice_does_not_count) {
    static const int results[][2] = {{RESULT_WON, 0},      {RESULT_LOST, MARK_PRACTICE},
                                     {RESULT_WON, 0},      {RESULT_WON, MARK_HELPED},
                                     {RESULT_GIVEN_UP, 0}, {RESULT_WON, 0}};
    game_count = 0;
    for (int i = 0; i < 6; i++) {
        add_game(results[i][0], results[i][1], 1000);
    }
    struct history_table table = table_like(&won);
    CHECK(table.played == 5 && table.won == 3 && table.streak == 1 && table.best_streak == 2);
    CHECK_EQ(table.top_count, 3);
}

TEST(the_top_ten_has_the_fastest_wins_and_the_averages_the_latest) {
    game_count = 0;
    for (int seconds = 50; seconds < 62; seconds++) {
        add_game(RESULT_WON, 0, seconds * 1000);
    }
    add_game(RESULT_WON, 0, 50000);
    add_game(RESULT_LOST, 0, 1000);
    struct history_table table = table_like(&won);
    CHECK(table.top_count == 10 && table.top[0] == &games[0] && table.top[1] == &games[12]);
    CHECK_EQ(table.top[9]->entry.milliseconds, 58000);
    CHECK_EQ(table.best_speed, 340);
    CHECK_EQ(table.mean_milliseconds, 56300); // 53 to 61, and 50
    struct history_entry win = won;
    win.milliseconds = 58000;
    CHECK(history_place(&table, &win) == TOP_COUNT && history_gap(&table, &win) == 800);
    win.milliseconds = 49990;
    CHECK(history_place(&table, &win) == 0 && history_gap(&table, &win) == -1);
}

TEST(each_custom_size_and_way_of_dealing_has_a_table_of_its_own) {
    game_count = 0;
    for (int i = 0; i < 6; i++) {
        add_game(RESULT_WON, 0, 1000)->level = LEVEL_COUNT - 1;
    }
    games[1].entry.width--;
    games[2].entry.height--;
    games[3].entry.mines--;
    games[4].entry.dealing--;
    CHECK_EQ(table_like(&games[0].entry).played, 2);
    CHECK_EQ(table_like(&won).played, 0);
}

TEST(a_time_in_whole_seconds_stands_until_it_is_beaten) {
    const struct history_game listed = {.entry.seconds = 60};
    game_count = 0;
    const struct history_entry *slower = add_game(RESULT_WON, 0, 61500);
    struct history_table table = table_like(&won);
    history_add_listed(&table, &listed);
    CHECK(table.top_count == 2 && table.top[0] == &listed && history_gap(&table, slower) == 200);
    CHECK_EQ(history_place(&table, add_game(RESULT_WON, 0, 59001)), 1);
    table = table_like(&won);
    history_add_listed(&table, &listed);
    CHECK(table.top_count == 2 && table.top[0] == &games[1]);
}

TEST(the_history_is_sorted_by_number_and_then_by_time) {
    for (int i = 0; i < 40; i++) {
        int place = i * 17 % 40;
        games[i] = (struct history_game){.number = (uint32_t)place / 2, .entry.time = place};
    }
    history_sort(games, 40);
    for (int i = 0; i < 40; i++) {
        CHECK_EQ(games[i].entry.time, i);
    }
}

static const char *row_named(const uint16_t *name) {
    static char line[LONGEST_CSV_ROW];
    struct history_entry entry = won;
    for (int i = 0; i == 0 || name[i - 1]; i++) {
        entry.name[i] = name[i];
    }
    line[history_csv_row(&entry, line)] = 0;
    return line;
}

TEST(a_name_stays_text_in_the_csv) {
    CHECK_CONTAINS(row_named(u"Al"), "2001-11-24,09:05:07,\"Al\",expert,opening,30,16,99,won,none,"
                                     "83.456,170,170,2.04,212,80\r\n");
    CHECK_CONTAINS(row_named(u"a,\"b\"\nc"), ",\"a,\"\"b\"\" c\",");
    CHECK_CONTAINS(row_named(u"\u00c9\u96f7\U0001f4a3"), u8",\"\u00c9\u96f7\U0001f4a3\",");
    const uint16_t *risky[] = {u"=1+1", u"+1",  u"-1",      u"@a",   u"\t=1",
                               u" =1",  u"007", u"\uff1d1", u"true", u"FALSE"};
    for (int i = 0; i < 10; i++) {
        CHECK_CONTAINS(row_named(risky[i]), ":07,\"'");
    }
}
