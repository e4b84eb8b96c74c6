// The hook of `redeal`, which deals the board again at the first click.
#ifndef PATCHES_WINMINE_HELPERS_REDEAL_H
#define PATCHES_WINMINE_HELPERS_REDEAL_H

#include "patches/common/payload.h"
#include "patches/winmine/deal/deal.h"
#include "patches/winmine/helpers/referee.h"

// The arguments are those of deal_opening. A wrapper that fills the field returns the contest that
// such a board counts for; one that is switched off calls the next.
enum contest GAME_CALL deal_around(struct deal_field *field, int x, int y,
                                   struct deal_random *random);

#endif
