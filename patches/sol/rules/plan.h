// The next deal, while patches can still change it.
#ifndef PATCHES_SOL_RULES_PLAN_H
#define PATCHES_SOL_RULES_PLAN_H

#include <stdbool.h>

typedef struct {
    int number;
    int marks;      // the MARK_ bits that the round starts with
    bool fixed;     // the number is settled, and no wrapper may choose another
    bool requested; // the player asked for it; not so at launch or after a change of options
    bool from_zero; // cumulative Vegas starts again, as it does after a change of options
} Deal;

#endif
