// high-scores: enters each finished round in the lists, and asks a winner's name.
#include "patches/common/submenu.h"
#include "patches/sol/features/score_dialogs.h"
#include "patches/sol/helpers/commands.h"
#include "patches/sol/helpers/round.h"
#include "patches/sol/helpers/store.h"

static Scores scores;

// A win is stored at once under the last name, so that nothing is lost if the game ends during
// the cascade. It is renamed afterwards.
static Entry unnamed_win;
static Places unnamed_places;

static int rule_set_of(Scoring mode, int draw) {
    return (int)mode * 2 + (draw == 3 ? 1 : 0);
}

static bool beats(const Entry *entry, const Entry *other, int list) {
    return list == FASTEST_WINS ? entry->seconds < other->seconds : entry->score > other->score;
}

// Returns the entry's place from 1, or 0 if it has none. A tie goes to the earlier game.
static int enter(const Entry *entry, int list_number) {
    List *list = &scores.lists[list_number];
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

static Name usual_name(void) {
    if (scores.last_name.text[0]) {
        return scores.last_name;
    }
    WCHAR user[LONGEST_NAME + 1]; // Windows does not promise zeros after the end, as a Name has
    DWORD room = COUNT_OF(user);
    Name name = {{0}};
    lstrcpyW(name.text, GetUserNameW(user, &room) ? user : L"Player");
    return name;
}

static Entry describe_round(bool won) {
    SYSTEMTIME now;
    GetLocalTime(&now);
    return (Entry){
        .name = usual_name(),
        .score = this_round.result,
        .seconds = this_round.timed ? this_round.seconds : UNTIMED,
        .deal = this_round.deal,
        .date = now.wYear * 10000 + now.wMonth * 100 + now.wDay,
        .rule_set = rule_set_of(this_round.scoring, this_round.draw_count),
        .won = won,
        .marks = this_round.marks,
    };
}

static void record_round(bool won) {
    store_open(SCORES_RECORD, &scores);
    Entry entry = describe_round(won);
    if (scores.tallies[entry.rule_set].played < INT32_MAX) {
        scores.tallies[entry.rule_set].played++;
        scores.tallies[entry.rule_set].won += won;
    }
    Places places = {
        .by_score = this_round.scoring != UNSCORED ? enter(&entry, entry.rule_set) : 0,
        .by_time = won && this_round.timed ? enter(&entry, FASTEST_WINS) : 0,
    };
    store_save();
    store_close();
    if (won) {
        unnamed_win = entry;
        unnamed_places = places;
    }
}

WRAPPER(void, record_honest_round, (bool won)) {
    if (this_round.touched && !this_round.cheated) {
        record_round(won);
    }
    next_record_honest_round(won);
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

static void name_win(Entry win, Places places) {
    Name name = win.name;
    if (!ask_winner_name(&name, win.rule_set, places)) {
        return;
    }
    store_open(SCORES_RECORD, &scores);
    scores.last_name = name;
    if (places.by_score) {
        rename_entry(&scores.lists[win.rule_set], &win, &name);
    }
    if (places.by_time) {
        rename_entry(&scores.lists[FASTEST_WINS], &win, &name);
    }
    store_save();
    store_close();
}

WRAPPER(BOOL, name_win_first, (Game * self)) {
    Places places = unnamed_places;
    unnamed_places = (Places){0};
    if (game && (places.by_score || places.by_time)) {
        name_win(unnamed_win, places);
    }
    // If the window has been closed meanwhile, `self` is freed and there is nothing to ask.
    return game ? next_name_win_first(self) : TRUE;
}

static void read_scores(void) {
    store_open(SCORES_RECORD, &scores);
    store_close();
}

static void reset_scores(void) {
    store_open(SCORES_RECORD, &scores);
    Name last_name = scores.last_name;
    record_clear(SCORES_RECORD, &scores);
    scores.last_name = last_name;
    store_save();
    store_close();
}

static void show_high_scores(void) {
    read_scores();
    Scoring mode = chosen_scoring();
    show_score_lists(&scores, mode == UNSCORED ? FASTEST_WINS : rule_set_of(mode, draw_count),
                     reset_scores);
}

WRAPPER(void, add_high_scores_command, (void)) {
    static const Command command = {COMMAND_HIGH_SCORES, L"&High Scores...",
                                    "Show the best scores and the fastest wins", show_high_scores,
                                    NULL};
    read_scores(); // so that damage is reported at launch, and not at the end of a game
    commands_add(&command);
    next_add_high_scores_command();
}
