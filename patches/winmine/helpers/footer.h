// Two lines of text below the minefield. The first says how the game is dealt, its time, and
// whether it counts. A patch table that has more to say there says `needs footer`.
#ifndef PATCHES_WINMINE_HELPERS_FOOTER_H
#define PATCHES_WINMINE_HELPERS_FOOTER_H

#include "patches/common/payload.h"

// A hook, which runs after every message. Each wrapper says what it has to say at that moment.
// Its end says why a win set no record.
void GAME_CALL write_footer(void);

// Adds a phrase, formatted as by format_text. The narrowest field has room for some 28 characters.
// Phrases share a line where they fit, and otherwise take turns.
void footer_say(const WCHAR *format, ...);

// A hook: the footer's colour while the game counts. At its end it is that of the window.
COLORREF GAME_CALL footer_paper(void);

// A hook: whether a win on a custom board can be a record.
bool GAME_CALL custom_boards_count(void);

#endif
