// Keeps each list in order, and at ten entries.
#include "patches/sol/rules/lists.h"

#include <string.h>

static bool is_faster(const Entry *entry, const Entry *other) {
    return entry->seconds != UNTIMED &&
           (other->seconds == UNTIMED || entry->seconds < other->seconds);
}

// Wins come first, then the higher score, and then the shorter time.
static bool beats(const Entry *entry, const Entry *other, int list) {
    if (list != FASTEST_WINS && entry->won != other->won) {
        return entry->won;
    }
    if (list != FASTEST_WINS && entry->score != other->score) {
        return entry->score > other->score;
    }
    return is_faster(entry, other);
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
    if (entry->won && !is_helped(entry)) {
        tally->streak++;
    } else if (!entry->won && giving_up_ends_streak(entry->marks)) {
        tally->streak = 0;
    }
    if (tally->streak > tally->best_streak) {
        tally->best_streak = tally->streak;
    }
    if (entry->won && entry->seconds != UNTIMED &&
        entry->seconds <= INT32_MAX - tally->winning_seconds) {
        tally->timed_wins++;
        tally->winning_seconds += entry->seconds;
    }
}

void lists_count(Scores *scores, const Entry *entry) {
    count_game(&scores->tallies[entry->rule_set], entry);
    count_game(&scores->all_games, entry);
}

Places lists_enter(Scores *scores, const Entry *entry, bool reached_foundation) {
    Places places = {0};
    if (entry->rule_set < FASTEST_WINS && reached_foundation) {
        places.by_score = enter(scores, entry, entry->rule_set);
    }
    if (entry->won && entry->seconds != UNTIMED) {
        places.by_time = enter(scores, entry, FASTEST_WINS);
    }
    return places;
}

static bool are_alike(const Entry *one, const Entry *other) {
    return memcmp(one, other, sizeof *one) == 0;
}

// Another copy may have moved the entry since, so it is sought by its contents. Of two that are
// alike, the later is the new one.
static void rename_entry(List *list, const Entry *entry, const Name *name) {
    for (int i = list->count - 1; i >= 0; i--) {
        if (are_alike(&list->entries[i], entry)) {
            list->entries[i].name = *name;
            return;
        }
    }
}

void lists_rename(Scores *scores, const Entry *entry, Places places, const Name *name) {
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

static int count_alike(const Entry *entries, int count, const Entry *entry) {
    int alike = 0;
    for (int i = 0; i < count; i++) {
        alike += are_alike(&entries[i], entry);
    }
    return alike;
}

// Two games may be alike in every figure, and then each needs a copy.
static bool has_copy(const List *list, int index, const List *copies) {
    const Entry *entry = &list->entries[index];
    return count_alike(copies->entries, copies->count, entry) >
           count_alike(list->entries, index, entry);
}

bool lists_copy_helped(const Scores *scores, Scores *helped) {
    bool has_changed = false;
    for (int number = 0; number < LIST_COUNT; number++) {
        const List *list = &scores->lists[number], *copies = &helped->lists[number];
        for (int i = 0; i < list->count && copies->count < LIST_LENGTH; i++) {
            if (is_helped(&list->entries[i]) && !has_copy(list, i, copies)) {
                enter(helped, &list->entries[i], number);
                has_changed = true;
            }
        }
    }
    return has_changed;
}

bool lists_tidy(Scores *scores, const Scores *helped) {
    bool has_changed = false;
    for (int number = 0; number < LIST_COUNT; number++) {
        List former = scores->lists[number];
        scores->lists[number].count = 0;
        for (int i = 0; i < former.count; i++) {
            bool has_moved = has_copy(&former, i, &helped->lists[number]);
            if (has_moved || enter(scores, &former.entries[i], number) != i + 1) {
                has_changed = true;
            }
        }
    }
    return has_changed;
}
