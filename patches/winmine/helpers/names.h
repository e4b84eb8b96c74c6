// What the player calls the levels and the ways of dealing. A patch table says `needs names`.
#ifndef PATCHES_WINMINE_HELPERS_NAMES_H
#define PATCHES_WINMINE_HELPERS_NAMES_H

#include "patches/winmine/helpers/round.h"

const WCHAR *level_name(int which_level);
const WCHAR *dealing_name(int dealing);

#endif
