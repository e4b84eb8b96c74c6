// What Solitaire stores, and its bytes as docs/stored-data.md lays them out. Plain C, so that the
// format is also tested on the host.
#ifndef PATCHES_SOL_RULES_RECORDS_H
#define PATCHES_SOL_RULES_RECORDS_H

#include "patches/common/stored/frame.h"
#include "patches/sol/rules/ranges.h"
#include "patches/sol/rules/rule_set.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LONGEST_NAME = 31,
    LIST_LENGTH = 10,
    UNTIMED = -1,
    WAITING_DEAL_COUNT = 8,
    LARGEST_RECORD = 5200, // but for a saved game
};

// A rule set with a score has a list of its own number.
enum { FASTEST_WINS = 4, LIST_COUNT = 5 };

typedef struct {
    uint16_t text[LONGEST_NAME + 1]; // UTF-16, filled up with zeros
} Name;

typedef struct {
    Name name;
    int32_t score;
    int32_t seconds; // or UNTIMED
    int32_t deal;
    int32_t date; // the decimal number YYYYMMDD
    int32_t rule_set;
    int32_t won;
    int32_t marks;
} Entry;

typedef struct {
    int32_t count;
    Entry entries[LIST_LENGTH]; // best first
} List;

typedef struct {
    int32_t played, won;
    int32_t streak, best_streak; // of wins in a row
    int32_t timed_wins, winning_seconds;
} Tally;

typedef struct {
    Name last_name;
    Tally tallies[RULE_SET_COUNT];
    Tally all_games;
    List lists[LIST_COUNT];
} Scores;

// A deal that is paid for and untouched.
typedef struct {
    int32_t draw_count; // 0 in a free slot
    int32_t deal;
    int32_t marks;
} WaitingDeal;

typedef struct {
    int32_t money;
    WaitingDeal waiting[WAITING_DEAL_COUNT];
} Bankroll;

// All zeros is the empty state of each.
typedef enum {
    SCORES_RECORD,
    BANKROLL_RECORD,
    GAME_RECORD,
    HELPED_SCORES_RECORD,
    RECORD_KIND_COUNT
} RecordKind;

// `record` points to a Scores, a Bankroll or a SavedGame, as `kind` says.
void record_clear(RecordKind kind, void *record);

// How many bytes to provide for encoding it.
size_t record_room(RecordKind kind, const void *record);

// Returns how many bytes it wrote, or 0 if a field is out of range.
size_t record_encode(RecordKind kind, void *record, uint8_t *bytes);

// Takes any bytes. Unless they are sound, `record` is left empty.
RecordVerdict record_decode(RecordKind kind, void *record, const uint8_t *bytes, size_t size);

#endif
