// The player's choices and best times, kept in the registry.
#include "samples/mines/mines.h"

#define KEY L"Software\\patcher\\sample"

uint16_t level;
int chosen_width, chosen_height, chosen_mines;
BOOL marks_on;
int best_times[LEVEL_CUSTOM];
BYTE best_names[LEVEL_CUSTOM * sizeof(WCHAR)]; // all empty, since this game asks for none

static const WCHAR *const time_names[LEVEL_CUSTOM] = {L"Time1", L"Time2", L"Time3"};

static int clamp(int value, int low, int high) {
    return value < low ? low : value > high ? high : value;
}

void choose_custom(int new_width, int new_height, int new_mines) {
    level = LEVEL_CUSTOM;
    chosen_width = clamp(new_width, MIN_SIDE, MAX_WIDTH);
    chosen_height = clamp(new_height, MIN_SIDE, MAX_HEIGHT);
    chosen_mines = clamp(new_mines, MIN_MINES, (chosen_width - 1) * (chosen_height - 1));
}

void choose_level(int new_level) {
    static const struct {
        int width, height, mines;
    } levels[LEVEL_CUSTOM] = {{9, 9, 10}, {16, 16, 40}, {30, 16, 99}};

    choose_custom(levels[new_level].width, levels[new_level].height, levels[new_level].mines);
    level = (uint16_t)new_level;
}

static int load(const WCHAR *name, int fallback) {
    HKEY key;
    int value;
    DWORD type, size = sizeof value;
    if (RegOpenKeyExW(HKEY_CURRENT_USER, KEY, 0, KEY_QUERY_VALUE, &key) != ERROR_SUCCESS) {
        return fallback;
    }
    LONG result = RegQueryValueExW(key, name, NULL, &type, (BYTE *)&value, &size);
    RegCloseKey(key);
    return result == ERROR_SUCCESS && type == REG_DWORD && size == sizeof value ? value : fallback;
}

static void save(const WCHAR *name, int value) {
    HKEY key;
    if (RegCreateKeyExW(HKEY_CURRENT_USER, KEY, 0, NULL, 0, KEY_SET_VALUE, NULL, &key, NULL) ==
        ERROR_SUCCESS) {
        RegSetValueExW(key, name, 0, REG_DWORD, (const BYTE *)&value, sizeof value);
        RegCloseKey(key);
    }
}

void GAME_CALL load_settings(void) {
    int saved_level = clamp(load(L"Level", LEVEL_BEGINNER), LEVEL_BEGINNER, LEVEL_CUSTOM);
    if (saved_level == LEVEL_CUSTOM) {
        choose_custom(load(L"Width", 0), load(L"Height", 0), load(L"Mines", 0));
    } else {
        choose_level(saved_level);
    }
    marks_on = load(L"Marks", TRUE) != 0;
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        best_times[i] = clamp(load(time_names[i], MAX_SECONDS), 1, MAX_SECONDS);
    }
}

void save_settings(void) {
    save(L"Level", level);
    save(L"Width", chosen_width);
    save(L"Height", chosen_height);
    save(L"Mines", chosen_mines);
    save(L"Marks", marks_on);
    for (int i = 0; i < LEVEL_CUSTOM; i++) {
        // Another running copy may have set a better time.
        save(time_names[i], clamp(load(time_names[i], MAX_SECONDS), 1, best_times[i]));
    }
}
