// Reads and writes the values under the key History.
#include "patches/winmine/features/history_store.h"

#include "patches/common/menu.h"
#include "patches/common/settings.h"

static const WCHAR history_key[] = SETTINGS_KEY("winmine\\History"), name_setting[] = L"Name";

static WCHAR last_added[32];

// Returns NULL, for which every later call fails, if the registry refuses.
static HKEY open_key(const WCHAR *name) {
    HKEY key;
    DWORD disposition;
    LONG result = RegCreateKeyExW(HKEY_CURRENT_USER, name, 0, NULL, REG_OPTION_NON_VOLATILE,
                                  KEY_QUERY_VALUE | KEY_SET_VALUE, NULL, &key, &disposition);
    return result == ERROR_SUCCESS ? key : NULL;
}

static DWORD count_values(HKEY key) {
    DWORD count = 0;
    RegQueryInfoKeyW(key, NULL, NULL, NULL, NULL, NULL, NULL, &count, NULL, NULL, NULL, NULL);
    return count;
}

void store_replace_last_added(const struct history_entry *entry) {
    BYTE bytes[LARGEST_ENTRY];
    HKEY key = open_key(history_key);
    RegSetValueExW(key, last_added, 0, REG_BINARY, bytes, (DWORD)history_encode(entry, bytes));
    RegCloseKey(key);
}

// Windows lists values as they were added, and Wine by name. These names make that the same order.
void store_add(const struct history_entry *entry) {
    HKEY key = open_key(history_key);
    DWORD number = count_values(key);
    do {
        wsprintfW(last_added, L"%08lu-%lu", ++number, GetCurrentProcessId());
    } while (RegQueryValueExW(key, last_added, NULL, NULL, NULL, NULL) == ERROR_SUCCESS);
    RegCloseKey(key);
    store_replace_last_added(entry);
}

int store_visit(void (*visit)(const struct history_entry *entry)) {
    HKEY key = open_key(history_key);
    int unread = 0;
    for (DWORD i = 0, count = count_values(key); i < count; i++) {
        WCHAR name[COUNT_OF(last_added)];
        BYTE bytes[LARGEST_ENTRY];
        DWORD length = COUNT_OF(name), size = sizeof bytes, type;
        struct history_entry entry;
        if (RegEnumValueW(key, i, name, &length, NULL, &type, bytes, &size) == ERROR_SUCCESS &&
            type == REG_BINARY && history_decode(&entry, bytes, (int)size)) {
            visit(&entry);
        } else {
            unread++;
        }
    }
    RegCloseKey(key);
    return unread;
}

void store_erase(void) {
    RegDeleteKeyW(HKEY_CURRENT_USER, history_key);
}

// Windows NT 3.1 has no lstrcpynW.
void copy_name(WCHAR to[NAME_CAPACITY], const WCHAR *from) {
    for (int i = 0; i < NAME_CAPACITY - 1 && *from; i++) {
        *to++ = *from++;
    }
    *to = 0;
}

void read_player_name(WCHAR name[NAME_CAPACITY]) {
    WCHAR text[257] = {0}; // the longest name of a user
    DWORD type, size = sizeof text - sizeof *text, length = COUNT_OF(text);
    HKEY key = open_key(settings_key);
    if (RegQueryValueExW(key, name_setting, NULL, &type, (BYTE *)text, &size) != ERROR_SUCCESS ||
        type != REG_SZ) {
        text[0] = 0;
        GetUserNameW(text, &length);
    }
    RegCloseKey(key);
    copy_name(name, text);
}

void write_player_name(const WCHAR *name) {
    HKEY key = open_key(settings_key);
    RegSetValueExW(key, name_setting, 0, REG_SZ, (const BYTE *)name,
                   (DWORD)(lstrlenW(name) + 1) * sizeof *name);
    RegCloseKey(key);
}
