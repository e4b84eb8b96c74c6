// Reads and writes the values under the key Replays.
#include "patches/winmine/features/replay_store.h"

#include "patches/common/settings.h"

static const WCHAR replays_key[] = SETTINGS_KEY("winmine\\Replays");

static uint8_t bytes[LARGEST_RECORDING];

void replay_store_write(const WCHAR *name, struct recording *recording) {
    DWORD size = (DWORD)recording_encode(recording, bytes);
    settings_write_value(replays_key, name, REG_BINARY, bytes, size);
}

bool replay_store_read(const WCHAR *name, struct recording *recording) {
    int size = settings_read_value(replays_key, name, REG_BINARY, bytes, sizeof bytes);
    return size >= 0 && recording_decode(recording, bytes, (size_t)size);
}

void replay_store_delete(const WCHAR *name) {
    HKEY key;
    if (RegOpenKeyExW(HKEY_CURRENT_USER, replays_key, 0, KEY_SET_VALUE, &key) == ERROR_SUCCESS) {
        RegDeleteValueW(key, name);
        RegCloseKey(key);
    }
}

void replay_store_erase(void) {
    RegDeleteKeyW(HKEY_CURRENT_USER, replays_key);
}
