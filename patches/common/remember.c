// Keeps the numbers of mods in a key of their own, where no name can clash with a setting of ours.
#include "patches/common/remember.h"

#include "patches/common/format.h"
#include "patches/common/messages.h"
#include "patches/common/settings.h"

static const WCHAR *key_of_mods(void) {
    static WCHAR key[80];
    FORMAT(key, L"%s\\Mods", this_game.key);
    return key;
}

void remember_number(const WCHAR *name, int value) {
    settings_write(key_of_mods(), name, value);
}

int recall_number(const WCHAR *name, int fallback) {
    return settings_read(key_of_mods(), name, INT32_MIN, INT32_MAX, fallback);
}
