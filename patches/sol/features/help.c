// Gives the Help menu Solitaire's words, and stops the clock while the player reads.
#include "patches/common/help.h"

#include "patches/sol/helpers/notice.h"
#include "patches/sol/word_names.h"

const WCHAR *game_rules(void) {
    return word(WORD_RULES);
}

const WCHAR *game_title(void) {
    return word(WORD_TITLE);
}

void game_waits(bool waits) {
    if (waits) {
        notice_stop_clock();
    } else {
        notice_start_clock();
    }
}
