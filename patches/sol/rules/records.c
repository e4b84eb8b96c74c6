// The frame of every stored record, and the bodies of the scores and the bankroll.
#include "patches/sol/rules/records.h"

#include "patches/sol/rules/saved_game.h"

enum { HEADER_SIZE = 8, CHECK_SIZE = 4, MARKS_OF_VERSION_1 = MARK_CHOSEN_DEAL | MARK_EXTRA_UNDO };

// The signatures are "SOLS", "SOLB" and "SOLG", read as little-endian numbers.
static const struct {
    uint32_t signature, version;
    size_t cleared; // how many of its bytes must be zero for it to be empty
} formats[] = {
    [SCORES_RECORD] = {0x534c4f53, 2, sizeof(Scores)},
    [BANKROLL_RECORD] = {0x424c4f53, 1, sizeof(Bankroll)},
    [GAME_RECORD] = {0x474c4f53, 1, offsetof(SavedGame, history.moments)},
};

static uint32_t crc32(const uint8_t *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        for (int bit = 0; bit < 8; bit++) {
            crc = crc >> 1 ^ (crc & 1 ? 0xedb88320 : 0);
        }
    }
    return ~crc;
}

static void walk_name(Walk *walk, Name *name) {
    int32_t length = 0;
    while (length < LONGEST_NAME && name->text[length]) {
        length++;
    }
    walk_number(walk, &length, 0, LONGEST_NAME);
    for (int i = 0; i < length && !walk->failed; i++) {
        name->text[i] = (uint16_t)walk_bytes(walk, name->text[i], 2);
        walk->failed = name->text[i] == 0;
    }
}

static void walk_entry(Walk *walk, Entry *entry) {
    walk_name(walk, &entry->name);
    walk_number(walk, &entry->score, INT32_MIN, INT32_MAX);
    walk_number(walk, &entry->seconds, UNTIMED, INT32_MAX);
    walk_number(walk, &entry->deal, 0, LAST_DEAL);
    walk_number(walk, &entry->date, 0, INT32_MAX);
    walk_number(walk, &entry->rule_set, 0, RULE_SET_COUNT - 1);
    walk_number(walk, &entry->won, false, true);
    walk_number(walk, &entry->marks, 0, walk->version == 1 ? MARKS_OF_VERSION_1 : ALL_MARKS);
}

static void walk_tally(Walk *walk, Tally *tally) {
    walk_number(walk, &tally->played, 0, INT32_MAX);
    walk_number(walk, &tally->won, 0, tally->played);
    if (walk->version > 1) {
        walk_number(walk, &tally->best_streak, 0, tally->won);
        walk_number(walk, &tally->streak, 0, tally->best_streak);
        walk_number(walk, &tally->timed_wins, 0, tally->won);
        walk_number(walk, &tally->winning_seconds, 0, INT32_MAX);
    }
}

static int32_t sum_within_range(int32_t a, int32_t b) {
    return a > INT32_MAX - b ? INT32_MAX : a + b;
}

// Version 1 only counted games, so a streak starts as the least that the counts prove.
static void infer_streaks(Tally *tally) {
    bool unbeaten = tally->won == tally->played;
    tally->streak = unbeaten ? tally->won : 0;
    tally->best_streak = unbeaten ? tally->won : tally->won > 0;
}

static void migrate_tallies(Scores *scores) {
    Tally *all = &scores->all_games;
    for (Tally *tally = scores->tallies; tally < scores->tallies + RULE_SET_COUNT; tally++) {
        infer_streaks(tally);
        all->played = sum_within_range(all->played, tally->played);
        all->won = sum_within_range(all->won, tally->won);
    }
    infer_streaks(all);
}

static void walk_scores(Walk *walk, Scores *scores) {
    walk_name(walk, &scores->last_name);
    for (int i = 0; i < RULE_SET_COUNT; i++) {
        walk_tally(walk, &scores->tallies[i]);
    }
    if (walk->version == 1) {
        migrate_tallies(scores);
    } else {
        walk_tally(walk, &scores->all_games);
    }
    for (List *list = scores->lists; list < scores->lists + LIST_COUNT; list++) {
        walk_number(walk, &list->count, 0, LIST_LENGTH);
        for (int i = 0; i < list->count && !walk->failed; i++) {
            walk_entry(walk, &list->entries[i]);
        }
    }
}

static void walk_bankroll(Walk *walk, Bankroll *bankroll) {
    walk_number(walk, &bankroll->money, -MOST_MONEY, MOST_MONEY);
    for (int i = 0; i < WAITING_DEAL_COUNT; i++) {
        WaitingDeal *waiting = &bankroll->waiting[i];
        walk_number(walk, &waiting->draw_count, 0, 3);
        walk_require(walk, waiting->draw_count != 2);
        walk_number(walk, &waiting->deal, 0, LAST_DEAL);
        walk_number(walk, &waiting->marks, 0, MARKS_OF_VERSION_1);
    }
}

static void walk_body(Walk *walk, RecordKind kind, void *record) {
    if (kind == SCORES_RECORD) {
        walk_scores(walk, record);
    } else if (kind == BANKROLL_RECORD) {
        walk_bankroll(walk, record);
    } else {
        walk_saved_game(walk, record);
    }
}

void record_clear(RecordKind kind, void *record) {
    for (size_t i = 0; i < formats[kind].cleared; i++) {
        ((uint8_t *)record)[i] = 0;
    }
}

size_t record_room(RecordKind kind, const void *record) {
    return kind == GAME_RECORD ? HEADER_SIZE + saved_game_room(record) + CHECK_SIZE
                               : LARGEST_RECORD;
}

size_t record_encode(RecordKind kind, void *record, uint8_t *bytes) {
    Walk walk = {.out = bytes, .end = record_room(kind, record), .version = formats[kind].version};
    walk_bytes(&walk, formats[kind].signature, 4);
    walk_bytes(&walk, walk.version, 4);
    walk_body(&walk, kind, record);
    walk_bytes(&walk, crc32(bytes, walk.at), CHECK_SIZE);
    return walk.failed ? 0 : walk.at;
}

static uint32_t number_at(const uint8_t *bytes) {
    Walk walk = {.in = bytes, .end = 4};
    return walk_bytes(&walk, 0, 4);
}

RecordVerdict record_decode(RecordKind kind, void *record, const uint8_t *bytes, size_t size) {
    record_clear(kind, record);
    if (size < HEADER_SIZE + CHECK_SIZE || number_at(bytes) != formats[kind].signature) {
        return RECORD_DAMAGED;
    }
    size_t checked = size - CHECK_SIZE;
    uint32_t version = number_at(bytes + 4);
    if (number_at(bytes + checked) != crc32(bytes, checked) || version == 0) {
        return RECORD_DAMAGED;
    }
    if (version > formats[kind].version) {
        return RECORD_NEWER;
    }
    Walk walk = {.in = bytes, .at = HEADER_SIZE, .end = checked, .version = version};
    walk_body(&walk, kind, record);
    if (walk.failed || walk.at != checked) {
        record_clear(kind, record);
        return RECORD_DAMAGED;
    }
    return RECORD_SOUND;
}
