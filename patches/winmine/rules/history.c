// Works out rates, streaks and records.
#include "patches/winmine/rules/history.h"

static int rounded_ratio(int numerator, int denominator) {
    return denominator ? (numerator + denominator / 2) / denominator : 0;
}

int history_speed(const struct history_entry *entry) {
    return rounded_ratio(entry->solved * 100000, entry->milliseconds);
}

int history_efficiency(const struct history_entry *entry) {
    return rounded_ratio(entry->solved * 100, entry->clicks);
}

static bool has_record(const struct history_tally *tally) {
    return tally->record.marks & MARK_RECORD;
}

// A helped game counts against the player. Otherwise help would be a way out of every loss.
void history_add(struct history_summary *summary, const struct history_entry *entry) {
    if (entry->marks & MARK_PRACTICE) {
        return;
    }
    struct history_tally *tally = &summary->tally[entry->dealing][entry->level];
    bool is_won = entry->result == RESULT_WON && !(entry->marks & MARK_HELPED);
    tally->played++;
    tally->won += is_won;
    tally->streak = is_won ? tally->streak + 1 : 0;
    if (tally->streak > tally->best_streak) {
        tally->best_streak = tally->streak;
    }
    if (entry->marks & MARK_RECORD) {
        tally->record = *entry;
    }
}

bool history_holds_record(const struct history_tally *tally, int listed) {
    return has_record(tally) &&
           (tally->record.seconds <= listed || tally->record.milliseconds < listed * 1000);
}

bool history_is_record(const struct history_tally *tally, int listed,
                       const struct history_entry *win) {
    if (history_holds_record(tally, listed)) {
        return win->milliseconds < tally->record.milliseconds;
    }
    return win->seconds < listed;
}
