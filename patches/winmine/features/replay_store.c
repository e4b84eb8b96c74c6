// Reads and writes the values under the key Replays.
#include "patches/winmine/features/replay_store.h"

#include "patches/common/settings.h"

static const WCHAR replays_key[] = SETTINGS_KEY("winmine\\Replays");

static uint8_t bytes[LARGEST_RECORDING];

// Returns NULL, for which every later call fails, if there is no such key.
static HKEY open_key(REGSAM rights) {
    HKEY key;
    return RegOpenKeyExW(HKEY_CURRENT_USER, replays_key, 0, rights, &key) == ERROR_SUCCESS ? key
                                                                                           : NULL;
}

void replay_store_write(const WCHAR *name, struct recording *recording) {
    HKEY key;
    DWORD disposition, size = (DWORD)recording_encode(recording, bytes);
    LONG result = RegCreateKeyExW(HKEY_CURRENT_USER, replays_key, 0, NULL, REG_OPTION_NON_VOLATILE,
                                  KEY_SET_VALUE, NULL, &key, &disposition);
    if (result == ERROR_SUCCESS) {
        result = RegSetValueExW(key, name, 0, REG_BINARY, bytes, size);
        RegCloseKey(key);
    }
    if (result != ERROR_SUCCESS) {
        settings_refused = true;
    }
}

bool replay_store_read(const WCHAR *name, struct recording *recording) {
    HKEY key = open_key(KEY_QUERY_VALUE);
    DWORD type, size = sizeof bytes;
    LONG result = RegQueryValueExW(key, name, NULL, &type, bytes, &size);
    RegCloseKey(key);
    return result == ERROR_SUCCESS && type == REG_BINARY &&
           recording_decode(recording, bytes, size);
}

void replay_store_delete(const WCHAR *name) {
    HKEY key = open_key(KEY_SET_VALUE);
    RegDeleteValueW(key, name);
    RegCloseKey(key);
}

void replay_store_erase(void) {
    RegDeleteKeyW(HKEY_CURRENT_USER, replays_key);
}
