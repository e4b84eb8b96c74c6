// The bodies of the stored scores and bankroll, and the way to and from every record's bytes.
#include "patches/sol/rules/records.h"

#include "patches/sol/rules/saved_game.h"

enum { MARKS_OF_VERSION_1 = MARK_CHOSEN_DEAL | MARK_EXTRA_UNDO };

static const struct {
    RecordFormat format;
    size_t cleared; // how many of its bytes must be zero for it to be empty
} kinds[] = {
    [SCORES_RECORD] = {{"SOLS", 2}, sizeof(Scores)},
    [BANKROLL_RECORD] = {{"SOLB", 1}, sizeof(Bankroll)},
    [GAME_RECORD] = {{"SOLG", 1}, offsetof(SavedGame, history.moments)},
    [HELPED_SCORES_RECORD] = {{"SOLS", 2}, sizeof(Scores)},
};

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

// Version 1 only counted games, so a streak is known only if every game was won.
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
    if (kind == SCORES_RECORD || kind == HELPED_SCORES_RECORD) {
        walk_scores(walk, record);
    } else if (kind == BANKROLL_RECORD) {
        walk_bankroll(walk, record);
    } else {
        walk_saved_game(walk, record);
    }
}

void record_clear(RecordKind kind, void *record) {
    for (size_t i = 0; i < kinds[kind].cleared; i++) {
        ((uint8_t *)record)[i] = 0;
    }
}

size_t record_room(RecordKind kind, const void *record) {
    return kind == GAME_RECORD ? FRAME_SIZE + saved_game_room(record) : LARGEST_RECORD;
}

size_t record_encode(RecordKind kind, void *record, uint8_t *bytes) {
    Walk walk = frame_begin(kinds[kind].format, bytes, record_room(kind, record));
    walk_body(&walk, kind, record);
    return frame_end(&walk);
}

RecordVerdict record_decode(RecordKind kind, void *record, const uint8_t *bytes, size_t size) {
    record_clear(kind, record);
    Walk walk;
    RecordVerdict verdict = frame_open(kinds[kind].format, bytes, size, &walk);
    if (verdict != RECORD_SOUND) {
        return verdict;
    }
    walk_body(&walk, kind, record);
    if (!walk_is_complete(&walk)) {
        record_clear(kind, record);
        return RECORD_DAMAGED;
    }
    return RECORD_SOUND;
}
