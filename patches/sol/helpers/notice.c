// Holds back the game's ticks while a dialog of ours is open, and watches for a refused write.
#include "patches/sol/helpers/notice.h"

#include "patches/common/format.h"
#include "patches/common/settings.h"
#include "patches/sol/sites.h"
#include "patches/sol/view.h"
#include "patches/sol/word_names.h"

// Posted, so that the player is told between moves.
enum { WM_TELL_OF_REFUSAL = WM_APP + 0x502 };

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

static void tell_player(void) {
    WCHAR text[600];
    FORMAT(text, word(WORD_REGISTRY_REFUSES), L"HKEY_CURRENT_USER\\" SETTINGS_KEY("sol"));
    notice_show(text, word(WORD_TITLE), MB_OK | MB_ICONEXCLAMATION);
}

static bool is_good_moment(HWND window) {
    return game && !table()->button_down && !table()->cascading && IsWindowEnabled(window);
}

WRAPPER_FOR(window_proc, LRESULT, tell_of_refusal,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    static bool is_told;
    if (message == WM_TELL_OF_REFUSAL) {
        tell_player();
        return 0;
    }
    LRESULT result = next_tell_of_refusal(window, message, w, l);
    if (settings_refused && !is_told && is_good_moment(window)) {
        is_told = PostMessageW(window, WM_TELL_OF_REFUSAL, 0, 0);
    }
    return result;
}
