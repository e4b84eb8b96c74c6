// How finished games enter the high-score lists and the counts.
#ifndef PATCHES_SOL_RULES_LISTS_H
#define PATCHES_SOL_RULES_LISTS_H

#include "patches/sol/rules/records.h"

// Where a game has entered the lists, from 1; 0 where it has not.
typedef struct {
    int by_score, by_time;
} Places;

// Counts the game, and enters it wherever it is good enough, if a card has reached a foundation.
Places lists_record(Scores *scores, const Entry *entry, bool reached_foundation);

// Gives a recorded game another name, which is also the one to offer next time.
void lists_rename(Scores *scores, const Entry *entry, Places places, const Name *name);

// Forgets all but that name.
void lists_reset(Scores *scores);

#endif
