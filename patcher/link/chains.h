// Puts the wrappers of each site and hook in the order in which they call each other.
//
// Patches may know one place by different names, so the chains go by place: sites that have a place
// in common share one chain.
#ifndef PATCHER_LINK_CHAINS_H
#define PATCHER_LINK_CHAINS_H

#include "patcher/link/names.h"

// A `wrap` line.
typedef struct Wrap {
    const Step *step;
    const Member *member;
    Name *wrapped;
    const Name *function;
    struct Wrap *next; // NULL if it goes on to the original.
} Wrap;

// A place in the game, and the first wrapper that has asked for it.
typedef struct {
    const Site *site;
    Name *name;
    const Wrap *wrap;
} Detour;

typedef struct {
    LIST(Wrap) wraps;
    LIST(Detour) detours;
    Index functions; // The wraps, by their function's name.
} Chains;

// Sorts and links `wraps`, fills in the rest, and sets the first_wrap of each wrapped name.
bool chains_make(Context *context, Chains *chains);

// The name's sites in the order of their addresses, each once.
void sort_sites(Context *context, Name *name);

#endif
