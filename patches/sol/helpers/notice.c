// Holds back the game's ticks while a dialog of ours is open.
#include "patches/sol/helpers/notice.h"

#include "patches/common/settings.h"
#include "patches/sol/sites.h"
#include "patches/sol/view.h"
#include "patches/sol/word_names.h"

const GameIdentity this_game = {L"sol", SETTINGS_KEY("sol"), WORD_TITLE, WORD_REGISTRY_REFUSES};

static int open_dialogs;

void notice_stop_clock(void) {
    open_dialogs++;
}

void notice_start_clock(void) {
    open_dialogs--;
}

int notice_show(const WCHAR *text, const WCHAR *title, UINT style) {
    notice_stop_clock();
    int answer = MessageBoxW(main_window, text, title, style);
    notice_start_clock();
    return answer;
}

WRAPPER_FOR(game_proc, INT_PTR, hold_ticks, (Game * self, int message, INT_PTR a, INT_PTR b)) {
    return message == GAME_TICK && open_dialogs ? FALSE : next_hold_ticks(self, message, a, b);
}

bool game_can_be_interrupted(void) {
    return game && !table()->button_down && !table()->cascading;
}
