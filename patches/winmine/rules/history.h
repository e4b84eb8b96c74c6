// The history of games: its entries, what they add up to, and how they are stored and exported.
// docs/stored-data.md describes both formats.
#ifndef PATCHES_WINMINE_RULES_HISTORY_H
#define PATCHES_WINMINE_RULES_HISTORY_H

#include <stdbool.h>
#include <stdint.h>

enum { LEVEL_COUNT = 4, DEALING_COUNT = 3, NAME_CAPACITY = 32 };
enum { LONGEST_GAME = 2000000000 }; // milliseconds

enum history_result { RESULT_LOST, RESULT_WON, RESULT_GIVEN_UP };
enum { MARK_HELPED = 1, MARK_PRACTICE = 2, MARK_RECORD = 4 };

struct history_entry {
    int32_t date, time; // local, as the decimal numbers YYYYMMDD and HHMMSS
    int32_t level, dealing, width, height, mines;
    int32_t result, marks;
    int32_t seconds; // on the game's clock
    int32_t milliseconds, bbbv, solved, clicks;
    uint16_t name[NAME_CAPACITY]; // UTF-16, ending in 0
};

// Solved 3BV a second, in hundredths; 0 for a game that took no time.
int history_speed(const struct history_entry *entry);

// Solved 3BV for each click, in percent.
int history_efficiency(const struct history_entry *entry);

// An entry, with the two numbers in the name under which it is stored.
struct history_game {
    uint32_t number, process;
    struct history_entry entry;
};

// Puts the oldest first.
void history_sort(struct history_game *games, int count);

// Whether two games compete: they have one way of dealing, and one level or custom size.
bool history_same_table(const struct history_entry *entry, const struct history_entry *other);

// Whether it was won without help.
bool history_is_clean_win(const struct history_entry *entry);

enum { TOP_COUNT = 10, RECENT_COUNT = 10 };

struct history_table {
    int played, won, streak, best_streak;
    int best_speed;                    // as history_speed, of the wins
    int mean_milliseconds, mean_speed; // of the last RECENT_COUNT wins
    int top_count;
    const struct history_game *top[TOP_COUNT]; // the fastest first, and of equals the older
};

// Adds up the sorted games that compete with `like`.
void history_add_up(struct history_table *table, const struct history_game *games, int count,
                    const struct history_entry *like);

// `listed` stands for a best time that is kept apart from the history, in whole seconds, and has no
// date. It joins the top ten unless the history has a win as fast.
void history_add_listed(struct history_table *table, const struct history_game *listed);

// The place that a win would take, from 0; or TOP_COUNT if it would take none.
int history_place(const struct history_table *table, const struct history_entry *win);

// How much slower than the record a win is, in hundredths of a second; 0 if there is no record.
int history_gap(const struct history_table *table, const struct history_entry *win);

enum { LARGEST_ENTRY = 130 };

// Returns the size, or 0 if a field is out of range.
int history_encode(const struct history_entry *entry, uint8_t bytes[LARGEST_ENTRY]);

// Returns false for bytes that are damaged, or of a later version.
bool history_decode(struct history_entry *entry, const uint8_t *bytes, int size);

// UTF-8, with the byte-order mark by which spreadsheets know that.
#define HISTORY_CSV_HEADING                                                               \
    "\xef\xbb\xbf"                                                                        \
    "Date,Time,Name,Level,Dealing,Width,Height,Mines,Result,Help,Seconds,3BV,Solved 3BV," \
    "3BV/s,Clicks,Efficiency\r\n"

enum { LONGEST_CSV_ROW = 320 };

// Returns the length, with the line's end.
int history_csv_row(const struct history_entry *entry, char line[LONGEST_CSV_ROW]);

#endif
