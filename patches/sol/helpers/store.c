// Reads and writes records under a lock that all running copies share, and sets bad ones aside.
#include "patches/sol/helpers/store.h"

#include "patches/common/settings.h"
#include "patches/sol/sites.h"

#define KEY SETTINGS_KEY("sol")

// A copy that hangs with the lock must not hang the others for ever.
enum { LOCK_PATIENCE_MS = 10000 };

// Posted, so that the player is told once the store is unlocked and the game is between moves.
enum { WM_TELL_PLAYER = WM_APP + 0x501 };

static const struct {
    const WCHAR *value;
    const WCHAR *untold; // holds the verdict until the player has been told, even across an exit
    const WCHAR *noun;
} names[] = {
    [SCORES_RECORD] = {L"Scores", L"Scores.untold", L"high scores"},
    [BANKROLL_RECORD] = {L"Bankroll", L"Bankroll.untold", L"bankroll"},
};

typedef struct {
    DWORD type, size;
    BYTE *bytes;
} Value;

static HANDLE mutex;
static bool locked;
static HKEY key; // null unless the open record may be written
static RecordKind open_kind;
static void *open_record;

// CreateMutex asks for all rights, and is refused if a copy run as administrator came first.
static HANDLE open_mutex(void) {
    static const WCHAR name[] = L"patcher.sol.store";
    HANDLE created = CreateMutexW(NULL, FALSE, name);
    return created ? created : OpenMutexW(SYNCHRONIZE, FALSE, name);
}

static bool lock(void) {
    if (!mutex) {
        mutex = open_mutex();
    }
    // A copy that was killed with the lock has left a whole value, old or new.
    DWORD outcome = mutex ? WaitForSingleObject(mutex, LOCK_PATIENCE_MS) : WAIT_FAILED;
    locked = outcome == WAIT_OBJECT_0 || outcome == WAIT_ABANDONED;
    return locked;
}

static void close_key(void) {
    if (key) {
        RegCloseKey(key);
        key = NULL;
    }
}

// The caller frees value->bytes.
static LONG read_value(const WCHAR *name, Value *value) {
    LONG status = RegQueryValueExW(key, name, NULL, NULL, NULL, &value->size);
    if (status != ERROR_SUCCESS) {
        return status;
    }
    value->bytes = LocalAlloc(LMEM_FIXED, value->size + 1);
    if (!value->bytes) {
        return ERROR_NOT_ENOUGH_MEMORY;
    }
    return RegQueryValueExW(key, name, NULL, &value->type, value->bytes, &value->size);
}

// Moves the value to the first free name of NAME.aside.1, NAME.aside.2 and so on.
static bool set_aside(const Value *value, RecordVerdict verdict) {
    WCHAR aside[40];
    LONG status = ERROR_SUCCESS;
    for (int number = 1; status == ERROR_SUCCESS; number++) {
        wsprintfW(aside, L"%s.aside.%d", names[open_kind].value, number);
        status = RegQueryValueExW(key, aside, NULL, NULL, NULL, NULL);
    }
    if (status != ERROR_FILE_NOT_FOUND ||
        RegSetValueExW(key, aside, 0, value->type, value->bytes, value->size) != ERROR_SUCCESS) {
        return false;
    }
    settings_write(KEY, names[open_kind].untold, (int)verdict);
    if (main_window) {
        PostMessageW(main_window, WM_TELL_PLAYER, 0, 0);
    }
    return RegDeleteValueW(key, names[open_kind].value) == ERROR_SUCCESS;
}

// Returns whether the stored value may now be written over.
static bool load(void) {
    Value value = {0};
    LONG status = read_value(names[open_kind].value, &value);
    bool replaceable = status == ERROR_FILE_NOT_FOUND;
    if (replaceable) {
        record_clear(open_kind, open_record);
    } else if (status == ERROR_SUCCESS) {
        size_t size = value.type == REG_BINARY ? value.size : 0;
        RecordVerdict verdict = record_decode(open_kind, open_record, value.bytes, size);
        replaceable = verdict == RECORD_SOUND || set_aside(&value, verdict);
    }
    LocalFree(value.bytes);
    return replaceable;
}

void store_open(RecordKind kind, void *record) {
    open_kind = kind;
    open_record = record;
    DWORD disposition;
    if (!lock() || RegCreateKeyExW(HKEY_CURRENT_USER, KEY, 0, NULL, REG_OPTION_NON_VOLATILE,
                                   KEY_QUERY_VALUE | KEY_SET_VALUE, NULL, &key,
                                   &disposition) != ERROR_SUCCESS) {
        key = NULL;
    } else if (!load()) {
        close_key();
    }
}

void store_save(void) {
    static uint8_t bytes[LARGEST_RECORD];
    size_t size = record_encode(open_kind, open_record, bytes);
    if (key && size) {
        RegSetValueExW(key, names[open_kind].value, 0, REG_BINARY, bytes, (DWORD)size);
    }
}

void store_close(void) {
    close_key();
    if (locked) {
        ReleaseMutex(mutex);
        locked = false;
    }
}

static void tell_player(HWND window, RecordKind kind) {
    lock(); // so that only one copy tells
    int verdict = settings_read(KEY, names[kind].untold, RECORD_SOUND, RECORD_NEWER, RECORD_SOUND);
    if (verdict != RECORD_SOUND) {
        settings_write(KEY, names[kind].untold, RECORD_SOUND);
    }
    store_close();
    if (verdict == RECORD_SOUND) {
        return;
    }
    WCHAR text[400];
    wsprintfW(text,
              L"The saved %s %s, so Solitaire is starting afresh.\n\n"
              L"The old data has been set aside, not erased: see the "
              L"%s.aside values under HKEY_CURRENT_USER\\" KEY L" in the registry.",
              names[kind].noun,
              verdict == RECORD_NEWER ? L"came from a newer version of patcher"
                                      : L"had been changed or damaged",
              names[kind].value);
    MessageBoxW(window, text, L"Solitaire", MB_OK | MB_ICONEXCLAMATION);
}

WRAPPER_FOR(window_proc, LRESULT, tell_of_data_set_aside,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_CREATE) {
        PostMessageW(window, WM_TELL_PLAYER, 0, 0);
    } else if (message == WM_TELL_PLAYER) {
        tell_player(window, SCORES_RECORD);
        tell_player(window, BANKROLL_RECORD);
        return 0;
    }
    return next_tell_of_data_set_aside(window, message, w, l);
}
