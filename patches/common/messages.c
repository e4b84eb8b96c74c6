// Watches for a write that the registry has refused.
#include "patches/common/messages.h"

#include "patches/common/format.h"
#include "patches/common/settings.h"
#include "patches/common/sites.h"
#include "patches/common/words.h"

// Posted, so that the player is told between moves.
enum { WM_TELL_OF_REFUSAL = WM_APP + 0x502 };

static void tell_player(void) {
    WCHAR key[80], text[600];
    FORMAT(key, L"HKEY_CURRENT_USER\\%s", this_game.key);
    FORMAT(text, word(this_game.refusal), key);
    notice_show(text, word(this_game.title), MB_OK | MB_ICONEXCLAMATION);
}

WRAPPER_FOR(window_proc, LRESULT, tell_of_refusal,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    static bool is_told;
    if (message == WM_TELL_OF_REFUSAL) {
        tell_player();
        return 0;
    }
    LRESULT result = next_tell_of_refusal(window, message, w, l);
    if (settings_refused && !is_told && game_can_be_interrupted() && IsWindowEnabled(window)) {
        is_told = PostMessageW(window, WM_TELL_OF_REFUSAL, 0, 0);
    }
    return result;
}
