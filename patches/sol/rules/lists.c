// Keeps each list in order, and at ten entries.
#include "patches/sol/rules/lists.h"

#include <string.h>

static bool beats(const Entry *entry, const Entry *other, int list) {
    return list == FASTEST_WINS ? entry->seconds < other->seconds : entry->score > other->score;
}

// Returns the entry's place from 1, or 0 if it has none. A tie goes to the earlier game.
static int enter(Scores *scores, const Entry *entry, int list_number) {
    List *list = &scores->lists[list_number];
    int index = 0;
    while (index < list->count && !beats(entry, &list->entries[index], list_number)) {
        index++;
    }
    if (index == LIST_LENGTH) {
        return 0;
    }
    if (list->count < LIST_LENGTH) {
        list->count++;
    }
    for (int i = list->count - 1; i > index; i--) {
        list->entries[i] = list->entries[i - 1];
    }
    list->entries[index] = *entry;
    return index + 1;
}

static void count_game(Tally *tally, const Entry *entry) {
    if (tally->played == INT32_MAX) {
        return;
    }
    tally->played++;
    tally->won += entry->won;
    tally->streak = entry->won ? tally->streak + 1 : 0;
    if (tally->streak > tally->best_streak) {
        tally->best_streak = tally->streak;
    }
    if (entry->won && entry->seconds != UNTIMED &&
        entry->seconds <= INT32_MAX - tally->winning_seconds) {
        tally->timed_wins++;
        tally->winning_seconds += entry->seconds;
    }
}

Places lists_record(Scores *scores, const Entry *entry, bool reached_foundation) {
    count_game(&scores->tallies[entry->rule_set], entry);
    count_game(&scores->all_games, entry);
    Places places = {0};
    if (entry->rule_set < FASTEST_WINS && reached_foundation) {
        places.by_score = enter(scores, entry, entry->rule_set);
    }
    if (entry->won && entry->seconds != UNTIMED) {
        places.by_time = enter(scores, entry, FASTEST_WINS);
    }
    return places;
}

// Another copy may have moved the entry since, so it is sought by its contents. Of two that are
// alike, the later is the new one.
static void rename_entry(List *list, const Entry *entry, const Name *name) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (memcmp(&list->entries[i], entry, sizeof *entry) == 0) {
            list->entries[i].name = *name;
            return;
        }
    }
}

void lists_rename(Scores *scores, const Entry *entry, Places places, const Name *name) {
    scores->last_name = *name;
    if (places.by_score) {
        rename_entry(&scores->lists[entry->rule_set], entry, name);
    }
    if (places.by_time) {
        rename_entry(&scores->lists[FASTEST_WINS], entry, name);
    }
}

void lists_reset(Scores *scores) {
    Name last_name = scores->last_name;
    record_clear(SCORES_RECORD, scores);
    scores->last_name = last_name;
}
