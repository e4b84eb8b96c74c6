// What a mod of Minesweeper can tell the player and the other patches. The patch says `needs mod`,
// which also gives the game its footer. These work whichever other patches are in.
#ifndef PATCHES_WINMINE_MOD_H
#define PATCHES_WINMINE_MOD_H

#include "patches/common/payload.h"

// Keeps the game in progress out of all records, and the footer says so. Call it before you give
// the help, since the move that wins also sets the record. The next game counts again.
void mark_as_helped(void);

// Shows one line in the footer, until the player's next move or the next game. It takes the place
// of an earlier message, and NULL or an empty text clears that. The first 100 characters are
// copied. About 28 fit below the narrowest field, and a longer line gets smaller letters.
void show_message(const WCHAR *text);

#endif
