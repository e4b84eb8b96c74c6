// Gives the Help menu Minesweeper's words. The clock runs on, as in the game's own dialogs.
#include "patches/common/help.h"

#include "patches/winmine/word_names.h"

const WCHAR *game_rules(void) {
    return word(WORD_RULES);
}

const WCHAR *game_title(void) {
    return word(WORD_TITLE);
}

void game_waits(bool waits) {
    (void)waits;
}
