// Reads and writes the values under the key History.
#include "patches/winmine/features/history_store.h"

#include "patches/common/menu.h"
#include "patches/common/settings.h"

static const WCHAR history_key[] = SETTINGS_KEY("winmine\\History"), name_setting[] = L"Name";

// Returns NULL, for which every later call fails, if the registry refuses.
static HKEY open_history(void) {
    HKEY key;
    DWORD disposition;
    LONG result = RegCreateKeyExW(HKEY_CURRENT_USER, history_key, 0, NULL, REG_OPTION_NON_VOLATILE,
                                  KEY_QUERY_VALUE, NULL, &key, &disposition);
    return result == ERROR_SUCCESS ? key : NULL;
}

static DWORD count_values(HKEY key) {
    DWORD count = 0;
    RegQueryInfoKeyW(key, NULL, NULL, NULL, NULL, NULL, NULL, &count, NULL, NULL, NULL, NULL);
    return count;
}

void history_value_name(WCHAR name[VALUE_NAME_ROOM], const struct history_game *game) {
    wsprintfW(name, L"%08lu-%lu", (DWORD)game->number, (DWORD)game->process);
}

// Returns what follows the number and the dash after it.
static const WCHAR *read_number(const WCHAR *text, uint32_t *number) {
    for (*number = 0; *text >= L'0' && *text <= L'9'; text++) {
        *number = *number * 10 + (uint32_t)(*text - L'0');
    }
    return *text ? text + 1 : text;
}

void history_store_replace(const struct history_game *game) {
    WCHAR name[VALUE_NAME_ROOM];
    BYTE bytes[LARGEST_ENTRY];
    DWORD size = (DWORD)history_encode(&game->entry, bytes);
    history_value_name(name, game);
    settings_write_value(history_key, name, REG_BINARY, bytes, size);
}

void history_store_add(struct history_game *game) {
    WCHAR name[VALUE_NAME_ROOM];
    HKEY key = open_history();
    game->number = count_values(key);
    game->process = GetCurrentProcessId();
    do {
        game->number++;
        history_value_name(name, game);
    } while (RegQueryValueExW(key, name, NULL, NULL, NULL, NULL) == ERROR_SUCCESS);
    RegCloseKey(key);
    history_store_replace(game);
}

static bool read_game(HKEY key, DWORD index, struct history_game *game) {
    WCHAR name[VALUE_NAME_ROOM];
    BYTE bytes[LARGEST_ENTRY];
    DWORD length = COUNT_OF(name), size = sizeof bytes, type;
    if (RegEnumValueW(key, index, name, &length, NULL, &type, bytes, &size) != ERROR_SUCCESS) {
        return false;
    }
    read_number(read_number(name, &game->number), &game->process);
    return type == REG_BINARY && history_decode(&game->entry, bytes, (int)size);
}

// Windows promises no order of a key's values.
struct history history_store_read(void) {
    static struct history_game *games;
    HKEY key = open_history();
    DWORD count = count_values(key);
    LocalFree(games);
    games = LocalAlloc(LMEM_FIXED, (count + 1) * sizeof *games);
    struct history history = {.games = games};
    for (DWORD i = 0; i < count; i++) {
        if (games && read_game(key, i, &games[history.count])) {
            history.count++;
        } else {
            history.unread++;
        }
    }
    RegCloseKey(key);
    history_sort(games, history.count);
    return history;
}

void history_store_erase(void) {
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
    DWORD room = sizeof text - sizeof *text, length = COUNT_OF(text);
    if (settings_read_value(settings_key, name_setting, REG_SZ, text, room) < 0) {
        text[0] = 0;
        GetUserNameW(text, &length);
    }
    copy_name(name, text);
}

void write_player_name(const WCHAR *name) {
    DWORD size = (DWORD)(lstrlenW(name) + 1) * sizeof *name;
    settings_write_value(settings_key, name_setting, REG_SZ, name, size);
}
