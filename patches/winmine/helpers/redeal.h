// The hook of `redeal`, which deals the board again at the first click.
#ifndef PATCHES_WINMINE_HELPERS_REDEAL_H
#define PATCHES_WINMINE_HELPERS_REDEAL_H

#include "patches/common/payload.h"
#include "patches/winmine/deal/deal.h"
#include "patches/winmine/helpers/referee.h"

// The arguments are those of deal_opening. The wrapper for chosen_dealing fills the field, and
// returns the contest that such a board counts for. Any other calls the next.
enum contest GAME_CALL deal_around(struct deal_field *field, int x, int y,
                                   struct deal_random *random);

// Adds a way of dealing to the menu, after Classic and any that was added before. It is the chosen
// one if its `setting` is on, unless a later one's is too. `label` and `hint` are WORD_ names.
void offer_dealing(enum contest dealing, const WCHAR *setting, int label, int hint);

#endif
