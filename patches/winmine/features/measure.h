// The figures of the game in progress.
#ifndef PATCHES_WINMINE_FEATURES_MEASURE_H
#define PATCHES_WINMINE_FEATURES_MEASURE_H

#include "patches/winmine/rules/history.h"

// As they stand, with the size of the board; the rest of the entry is zero.
struct history_entry measured_game(void);

#endif
