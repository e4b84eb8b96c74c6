// A few lines of text below the minefield. A patch table that writes there says `needs footer`.
#ifndef PATCHES_WINMINE_HELPERS_FOOTER_H
#define PATCHES_WINMINE_HELPERS_FOOTER_H

#include "patches/common/payload.h"

// A hook, which runs after every message. Each wrapper says what it has to say at that moment.
// Its end says why a win set no record.
void GAME_CALL write_footer(void);

// Adds a line, formatted as by format_text. The narrowest field has room for some 28 characters.
void footer_say(const WCHAR *format, ...);

// Likewise, but it may go on in the same line, after a gap.
void footer_add(bool on_new_line, const WCHAR *format, ...);

// A hook: how many lines a field of this width gets.
int GAME_CALL footer_lines(void);

#endif
