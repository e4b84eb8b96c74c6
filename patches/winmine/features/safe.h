// What the switch of the `safe` patch needs of it.
#ifndef PATCHES_WINMINE_FEATURES_SAFE_H
#define PATCHES_WINMINE_FEATURES_SAFE_H

#include <stdbool.h>

// How many moves of this game were refused. Published at a fixed address.
extern int mine_hits;

// While this is set, mines explode as in the original. Without a menu it never is.
extern bool safe_is_off;

#endif
