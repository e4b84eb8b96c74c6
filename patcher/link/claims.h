// Finds two lines that set the same thing: a string, a resource, a colour or a supplied function.
#ifndef PATCHER_LINK_CLAIMS_H
#define PATCHER_LINK_CLAIMS_H

#include "patcher/link/input.h"

typedef struct {
    const Member *member;
    const Step *step;
} Claim;

typedef struct {
    const char *what; // Such as "bitmap 410".
    Claim first;
    Claim second;
} DoubleClaim;

// False if the plan has none.
bool find_double_claim(Context *context, const Plan *plan, DoubleClaim *found);
// Fails at the second line if the plan has one.
bool check_claims(Context *context, const Plan *plan);

#endif
