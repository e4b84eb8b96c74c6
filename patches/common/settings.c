// Reads and writes settings one at a time, so that two running games do not undo each other's.
#include "patches/common/settings.h"

bool settings_refused;

int settings_read(const WCHAR *key, const WCHAR *name, int lowest, int highest, int fallback) {
    HKEY open;
    if (RegOpenKeyExW(HKEY_CURRENT_USER, key, 0, KEY_QUERY_VALUE, &open) != ERROR_SUCCESS) {
        return fallback;
    }
    int value = 0;
    DWORD type = REG_NONE;
    DWORD size = sizeof value;
    LONG status = RegQueryValueExW(open, name, NULL, &type, (BYTE *)&value, &size);
    RegCloseKey(open);
    bool is_number = status == ERROR_SUCCESS && type == REG_DWORD && size == sizeof value;
    return is_number && value >= lowest && value <= highest ? value : fallback;
}

void settings_write(const WCHAR *key, const WCHAR *name, int value) {
    HKEY open;
    DWORD disposition;
    LONG status = RegCreateKeyExW(HKEY_CURRENT_USER, key, 0, NULL, REG_OPTION_NON_VOLATILE,
                                  KEY_SET_VALUE, NULL, &open, &disposition);
    if (status == ERROR_SUCCESS) {
        status = RegSetValueExW(open, name, 0, REG_DWORD, (const BYTE *)&value, sizeof value);
        RegCloseKey(open);
    }
    if (status != ERROR_SUCCESS) {
        settings_refused = true;
    }
}
