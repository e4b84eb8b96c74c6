// Tells the shared messages which game this is, and when it may be interrupted.
#include "patches/common/messages.h"
#include "patches/common/settings.h"
#include "patches/winmine/winmine.h"
#include "patches/winmine/word_names.h"

const GameIdentity this_game = {.name = L"winmine",
                                .key = SETTINGS_KEY("winmine"),
                                .title = WORD_TITLE,
                                .refusal = WORD_REGISTRY_REFUSES};

int notice_show(const WCHAR *text, const WCHAR *title, UINT style) {
    return MessageBoxW(main_window, text, title, style);
}

bool game_can_be_interrupted(void) {
    return !button_held;
}
