// A game in progress, as it is stored.
#ifndef PATCHES_SOL_RULES_SAVED_GAME_H
#define PATCHES_SOL_RULES_SAVED_GAME_H

#include "patches/common/stored/walk.h"
#include "patches/sol/rules/history.h"
#include "patches/sol/rules/plan.h"

enum { SAVED_GAME_COUNT = 8 };

// There is no game if the history's count is 0.
typedef struct {
    int32_t deal, rule_set, timed, cumulative, marks;
    Progress progress;
    History history;
} SavedGame;

// The most bytes that walk_saved_game can write for it.
size_t saved_game_room(const SavedGame *saved);

void walk_saved_game(Walk *walk, SavedGame *saved);

#endif
