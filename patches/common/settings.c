// Reads and writes settings one at a time, so that two running games do not undo each other's.
#include "patches/common/settings.h"

bool settings_refused;

int settings_read_value(const WCHAR *key, const WCHAR *name, DWORD type, void *bytes, DWORD room) {
    HKEY open;
    if (RegOpenKeyExW(HKEY_CURRENT_USER, key, 0, KEY_QUERY_VALUE, &open) != ERROR_SUCCESS) {
        return -1;
    }
    DWORD stored_type = REG_NONE, size = room;
    LONG status = RegQueryValueExW(open, name, NULL, &stored_type, bytes, &size);
    RegCloseKey(open);
    return status == ERROR_SUCCESS && stored_type == type ? (int)size : -1;
}

void settings_write_value(const WCHAR *key, const WCHAR *name, DWORD type, const void *bytes,
                          DWORD size) {
    HKEY open;
    DWORD disposition;
    LONG status = RegCreateKeyExW(HKEY_CURRENT_USER, key, 0, NULL, REG_OPTION_NON_VOLATILE,
                                  KEY_SET_VALUE, NULL, &open, &disposition);
    if (status == ERROR_SUCCESS) {
        status = RegSetValueExW(open, name, 0, type, bytes, size);
        RegCloseKey(open);
    }
    if (status != ERROR_SUCCESS) {
        settings_refused = true;
    }
}

int settings_read(const WCHAR *key, const WCHAR *name, int lowest, int highest, int fallback) {
    int value = 0;
    bool is_number =
        settings_read_value(key, name, REG_DWORD, &value, sizeof value) == sizeof value;
    return is_number && value >= lowest && value <= highest ? value : fallback;
}

void settings_write(const WCHAR *key, const WCHAR *name, int value) {
    settings_write_value(key, name, REG_DWORD, &value, sizeof value);
}
