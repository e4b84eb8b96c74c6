// Works out rates, streaks and top tens.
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

// Two copies that end a game at the same moment may give both one number.
static bool is_older(const struct history_game *game, const struct history_game *other) {
    if (game->number != other->number) {
        return game->number < other->number;
    }
    if (game->entry.date != other->entry.date) {
        return game->entry.date < other->entry.date;
    }
    if (game->entry.time != other->entry.time) {
        return game->entry.time < other->entry.time;
    }
    return game->process < other->process;
}

// Shell's sort, which needs no memory and is quick on games that are in order already.
void history_sort(struct history_game *games, int count) {
    int gap = 1;
    while (gap < count / 3) {
        gap = 3 * gap + 1;
    }
    for (; gap > 0; gap /= 3) {
        for (int i = gap; i < count; i++) {
            for (int j = i; j >= gap && is_older(&games[j], &games[j - gap]); j -= gap) {
                struct history_game later = games[j - gap];
                games[j - gap] = games[j];
                games[j] = later;
            }
        }
    }
}

bool history_same_table(const struct history_entry *entry, const struct history_entry *other) {
    if (entry->dealing != other->dealing || entry->level != other->level) {
        return false;
    }
    bool is_custom = entry->level == LEVEL_COUNT - 1;
    return !is_custom || (entry->width == other->width && entry->height == other->height &&
                          entry->mines == other->mines);
}

bool history_is_clean_win(const struct history_entry *entry) {
    return entry->result == RESULT_WON && !(entry->marks & (MARK_HELPED | MARK_PRACTICE));
}

// Against a time that is known only by the game's clock, that clock decides.
static bool is_faster(const struct history_entry *win, const struct history_entry *other) {
    if (!win->date || !other->date) {
        return win->seconds < other->seconds;
    }
    return win->milliseconds < other->milliseconds;
}

int history_place(const struct history_table *table, const struct history_entry *win) {
    int place = table->top_count;
    while (place > 0 && is_faster(win, &table->top[place - 1]->entry)) {
        place--;
    }
    return place;
}

int history_gap(const struct history_table *table, const struct history_entry *win) {
    if (table->top_count == 0) {
        return 0;
    }
    const struct history_entry *record = &table->top[0]->entry;
    if (!record->date) {
        return (win->seconds - record->seconds) * 100;
    }
    return win->milliseconds / 10 - record->milliseconds / 10;
}

static void insert(struct history_table *table, int place, const struct history_game *game) {
    if (place == TOP_COUNT) {
        return;
    }
    if (table->top_count < TOP_COUNT) {
        table->top_count++;
    }
    for (int i = table->top_count - 1; i > place; i--) {
        table->top[i] = table->top[i - 1];
    }
    table->top[place] = game;
}

// A helped game counts against the player. Otherwise help would be a way out of every loss.
static void add_game(struct history_table *table, const struct history_game *game) {
    table->played++;
    if (!history_is_clean_win(&game->entry)) {
        table->streak = 0;
        return;
    }
    table->won++;
    table->streak++;
    if (table->streak > table->best_streak) {
        table->best_streak = table->streak;
    }
    if (history_speed(&game->entry) > table->best_speed) {
        table->best_speed = history_speed(&game->entry);
    }
    insert(table, history_place(table, &game->entry), game);
}

static void find_means(struct history_table *table, const struct history_game *games, int count,
                       const struct history_entry *like) {
    double milliseconds = 0;
    int speeds = 0, wins = 0;
    for (int i = count - 1; i >= 0 && wins < RECENT_COUNT; i--) {
        const struct history_entry *entry = &games[i].entry;
        if (history_same_table(entry, like) && history_is_clean_win(entry)) {
            milliseconds += entry->milliseconds;
            speeds += history_speed(entry);
            wins++;
        }
    }
    table->mean_milliseconds = wins ? (int)(milliseconds / wins) : 0;
    table->mean_speed = rounded_ratio(speeds, wins);
}

void history_add_up(struct history_table *table, const struct history_game *games, int count,
                    const struct history_entry *like) {
    *table = (struct history_table){0};
    for (int i = 0; i < count; i++) {
        if (history_same_table(&games[i].entry, like) && !(games[i].entry.marks & MARK_PRACTICE)) {
            add_game(table, &games[i]);
        }
    }
    find_means(table, games, count, like);
}

void history_add_listed(struct history_table *table, const struct history_game *listed) {
    for (int i = 0; i < table->top_count; i++) {
        const struct history_entry *win = &table->top[i]->entry;
        if (win->seconds <= listed->entry.seconds ||
            win->milliseconds < listed->entry.seconds * 1000) {
            return;
        }
    }
    insert(table, 0, listed);
}
