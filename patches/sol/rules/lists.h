// How finished games enter the high-score lists and the counts. Unaided games and helped ones each
// have a Scores of their own, and all games are counted in that of the unaided.
#ifndef PATCHES_SOL_RULES_LISTS_H
#define PATCHES_SOL_RULES_LISTS_H

#include "patches/sol/rules/records.h"

// Where a game has entered the lists, from 1; 0 where it has not.
typedef struct {
    int by_score, by_time;
} Places;

// A hint, extra undo, or a deal that was replayed or typed.
static inline bool is_helped(const Entry *entry) {
    return entry->marks != 0;
}

// Only an unaided win adds to a streak. Giving up ends it even after a hint, or a hint would be a
// way out of any loss; but a deal that the player chose has no part in streaks.
static inline bool giving_up_ends_streak(int marks) {
    return !(marks & MARK_CHOSEN_DEAL);
}

void lists_count(Scores *scores, const Entry *entry);

// Enters the game wherever it is good enough, if a card has reached a foundation.
Places lists_enter(Scores *scores, const Entry *entry, bool reached_foundation);

// Gives an entered game another name.
void lists_rename(Scores *scores, const Entry *entry, Places places, const Name *name);

// Forgets all but the last name.
void lists_reset(Scores *scores);

// Earlier releases kept all games together, and ordered them by score alone. These bring such lists
// up to date in two steps, so that an entry is stored in its new place before it leaves the old.
// Each returns whether it has changed anything.
bool lists_copy_helped(const Scores *scores, Scores *helped);
bool lists_tidy(Scores *scores, const Scores *helped);

#endif
