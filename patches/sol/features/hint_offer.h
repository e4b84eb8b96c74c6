// When the game is lost, a panel at the foot of the table offers the ways to go on.
#ifndef PATCHES_SOL_FEATURES_HINT_OFFER_H
#define PATCHES_SOL_FEATURES_HINT_OFFER_H

#include "patches/common/payload.h"

// The clock stands still until the offer is withdrawn. `headline` must last.
void offer_show(const WCHAR *headline);
void offer_withdraw(void);

// Adds the button Back to Winnable, which is left out while it is not available.
void offer_add_back(void (*go_back)(void), bool (*is_available)(void));

#endif
