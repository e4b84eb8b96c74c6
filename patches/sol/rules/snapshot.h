// Where every card lies, whatever the size of the window.
#ifndef PATCHES_SOL_RULES_SNAPSHOT_H
#define PATCHES_SOL_RULES_SNAPSHOT_H

#include "patches/sol/solver/game.h"

#include <stdint.h>

typedef struct {
    uint8_t pile;   // KLONDIKE_PILES before the first deal
    uint8_t height; // 0 at the bottom
    bool face_up;
} Spot;

typedef struct {
    Spot spots[KLONDIKE_CARDS]; // by card
    uint8_t squared;            // how many cards of the waste lie under those that are fanned out
    int32_t recycles;
} Snapshot;

// Stacks the cards up. Returns false unless the rules allow every pile, which is what the game and
// the solver rely on to stay within their arrays.
bool snapshot_lay_out(const Snapshot *snapshot, KlondikeLayout *layout);

// The same, as a game under one of the rule sets.
bool snapshot_describe(const Snapshot *snapshot, int rule_set, KlondikeGame *game);

#endif
