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

struct history_tally {
    int played, won, streak, best_streak;
    struct history_entry record; // if it has MARK_RECORD
};

// Starts as zero.
struct history_summary {
    struct history_tally tally[DEALING_COUNT][LEVEL_COUNT];
};

// Takes the entries oldest first.
void history_add(struct history_summary *summary, const struct history_entry *entry);

// `listed` is the best time, in whole seconds, in the table that is kept apart from the history.
// It stands unless the history has a record as fast.
bool history_holds_record(const struct history_tally *tally, int listed);
bool history_is_record(const struct history_tally *tally, int listed,
                       const struct history_entry *win);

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
