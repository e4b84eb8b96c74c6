// Scores, money and times as dialogs show them, for patches that `needs figures`.
#ifndef PATCHES_SOL_HELPERS_FIGURES_H
#define PATCHES_SOL_HELPERS_FIGURES_H

#include "patches/common/payload.h"

enum { FIGURE_ROOM = 64 };

// With the system's sign for money, on the side where the system puts it.
void format_money(WCHAR text[FIGURE_ROOM], int money);

// Points or money, as the rule set has it, or a dash if it has no score.
void format_score(WCHAR text[FIGURE_ROOM], int score, int rule_set);

// Minutes and seconds, or a dash for UNTIMED.
void format_time(WCHAR text[FIGURE_ROOM], int seconds);

#endif
