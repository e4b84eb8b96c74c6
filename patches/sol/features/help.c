// Gives the Help menu Solitaire's words, and stops the clock while the player reads.
#include "patches/common/help.h"

#include "patches/common/format.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/piles.h"
#include "patches/sol/word_names.h"

const WCHAR *game_rules(void) {
    static WCHAR text[3000];
    FORMAT(text, L"%s%s%s\n\n%s\n\n%s\n\n%s", word(WORD_RULES), has_right_click ? L" " : L"",
           has_right_click ? word(WORD_RIGHT_CLICK) : L"", word(WORD_KEYBOARD_PLAY),
           word(WORD_STANDARD_SCORING), word(WORD_VEGAS_SCORING));
    return text;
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
