// The next deal, while patches can still change it.
#ifndef PATCHES_SOL_RULES_PLAN_H
#define PATCHES_SOL_RULES_PLAN_H

#include <stdbool.h>
#include <stdint.h>

// How far a round had come when it was saved.
typedef struct {
    int32_t score;  // as shown, with any money from earlier rounds
    int32_t result; // without
    int32_t ticks, moves;
    int32_t banked, cheated, reached_foundation;
} Progress;

typedef struct {
    int number;
    int marks;         // the MARK_ bits that the round starts with
    bool fixed;        // the number is settled, and no wrapper may choose another
    bool requested;    // the player asked for it; not so at launch or after a change of options
    bool from_zero;    // cumulative Vegas starts again, as it does after a change of options
    bool banked;       // it is played for the bankroll
    Progress *resumed; // if it goes on with a saved round
} Deal;

#endif
