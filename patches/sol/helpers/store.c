// Reads and writes records under a lock that all running copies share, and sets bad ones aside.
#include "patches/sol/helpers/store.h"

#include "patches/common/format.h"
#include "patches/common/settings.h"
#include "patches/sol/helpers/notice.h"
#include "patches/sol/sites.h"
#include "patches/sol/word_names.h"

#define KEY SETTINGS_KEY("sol")

// A copy that hangs with the lock must not hang the others for ever.
enum { LOCK_PATIENCE_MS = 10000 };

// Posted, so that the player is told once the store is unlocked and the game is between moves.
enum { WM_TELL_PLAYER = WM_APP + 0x501 };

static const struct {
    const WCHAR *value;  // a format, for the slot from 1
    const WCHAR *untold; // holds the verdict until the player has been told, even across an exit
    int damaged, newer;
} names[] = {
    [SCORES_RECORD] = {L"Scores", L"Scores.untold", WORD_SCORES_DAMAGED, WORD_SCORES_NEWER},
    [BANKROLL_RECORD] = {L"Bankroll", L"Bankroll.untold", WORD_BANKROLL_DAMAGED,
                         WORD_BANKROLL_NEWER},
    [GAME_RECORD] = {L"Game%d", L"Game.untold", WORD_GAME_DAMAGED, WORD_GAME_NEWER},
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
static WCHAR open_name[16];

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
        wsprintfW(aside, L"%s.aside.%d", open_name, number);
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
    return RegDeleteValueW(key, open_name) == ERROR_SUCCESS;
}

// Returns whether the stored value may now be written over.
static bool load(void) {
    Value value = {0};
    LONG status = read_value(open_name, &value);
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

static void open_value(RecordKind kind, int slot, void *record) {
    wsprintfW(open_name, names[kind].value, slot + 1);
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

void store_open(RecordKind kind, void *record) {
    open_value(kind, 0, record);
}

void store_open_game(int slot, SavedGame *saved) {
    open_value(GAME_RECORD, slot, saved);
}

bool store_save(void) {
    uint8_t *bytes = LocalAlloc(LMEM_FIXED, record_room(open_kind, open_record));
    size_t size = bytes ? record_encode(open_kind, open_record, bytes) : 0;
    bool saved = size && key &&
                 RegSetValueExW(key, open_name, 0, REG_BINARY, bytes, (DWORD)size) == ERROR_SUCCESS;
    LocalFree(bytes);
    if (size && !saved) {
        settings_refused = true;
    }
    return saved;
}

void store_erase(void) {
    if (key) {
        RegDeleteValueW(key, open_name);
    }
}

void store_close(void) {
    close_key();
    if (locked) {
        ReleaseMutex(mutex);
        locked = false;
    }
}

static void tell_player(RecordKind kind) {
    lock(); // so that only one copy tells
    int verdict = settings_read(KEY, names[kind].untold, RECORD_SOUND, RECORD_NEWER, RECORD_SOUND);
    if (verdict != RECORD_SOUND) {
        settings_write(KEY, names[kind].untold, RECORD_SOUND);
    }
    store_close();
    if (verdict == RECORD_SOUND) {
        return;
    }
    WCHAR text[600];
    FORMAT(text, word(WORD_SET_ASIDE),
           word(verdict == RECORD_NEWER ? names[kind].newer : names[kind].damaged),
           L"HKEY_CURRENT_USER\\" KEY);
    notice_show(text, word(WORD_TITLE), MB_OK | MB_ICONEXCLAMATION);
}

WRAPPER_FOR(window_proc, LRESULT, tell_of_data_set_aside,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_CREATE) {
        PostMessageW(window, WM_TELL_PLAYER, 0, 0);
    } else if (message == WM_TELL_PLAYER) {
        for (int kind = 0; kind < RECORD_KIND_COUNT; kind++) {
            tell_player((RecordKind)kind);
        }
        return 0;
    }
    return next_tell_of_data_set_aside(window, message, w, l);
}
