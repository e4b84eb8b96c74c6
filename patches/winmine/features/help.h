// The hook through which patches add to the rules that F1 shows.
#ifndef PATCHES_WINMINE_FEATURES_HELP_H
#define PATCHES_WINMINE_FEATURES_HELP_H

#include "patches/common/payload.h"

// A hook. Its wrappers call help_add_paragraph.
void GAME_CALL explain_more(void);

void help_add_paragraph(const WCHAR *text);

#endif
