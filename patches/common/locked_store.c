// Reads and writes records under a lock that all running copies share, and sets bad ones aside.
#include "patches/common/locked_store.h"

#include "patches/common/format.h"
#include "patches/common/messages.h"
#include "patches/common/settings.h"
#include "patches/common/sites.h"
#include "patches/common/words.h"

extern HWND main_window;

// A copy that hangs with the lock must not hang the others for ever.
enum { LOCK_PATIENCE_MS = 10000 };

// Posted, so that the player is told once the store is unlocked and the game is between moves.
enum { WM_TELL_PLAYER = WM_APP + 0x501 };

typedef struct {
    DWORD type, size;
    BYTE *bytes;
} Value;

static HANDLE mutex;
static bool locked;
static HKEY key; // null unless the open record may be written
static int open_kind;
static void *open_record;
static WCHAR open_name[16];

// CreateMutex asks for all rights, and is refused if a copy run as administrator came first.
static HANDLE open_mutex(void) {
    WCHAR name[40];
    wsprintfW(name, L"patcher.%s.store", this_game.name);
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
    settings_write(this_game.key, stored_kinds[open_kind].untold, (int)verdict);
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
        stored_clear(open_kind, open_record);
    } else if (status == ERROR_SUCCESS) {
        size_t size = value.type == REG_BINARY ? value.size : 0;
        RecordVerdict verdict = stored_decode(open_kind, open_record, value.bytes, size);
        replaceable = verdict == RECORD_SOUND || set_aside(&value, verdict);
    }
    LocalFree(value.bytes);
    return replaceable;
}

void store_open_slot(int kind, int slot, void *record) {
    wsprintfW(open_name, stored_kinds[kind].value, slot + 1);
    open_kind = kind;
    open_record = record;
    DWORD disposition;
    if (!lock() || RegCreateKeyExW(HKEY_CURRENT_USER, this_game.key, 0, NULL,
                                   REG_OPTION_NON_VOLATILE, KEY_QUERY_VALUE | KEY_SET_VALUE, NULL,
                                   &key, &disposition) != ERROR_SUCCESS) {
        key = NULL;
    } else if (!load()) {
        close_key();
    }
}

bool store_save(void) {
    uint8_t *bytes = LocalAlloc(LMEM_FIXED, stored_room(open_kind, open_record));
    size_t size = bytes ? stored_encode(open_kind, open_record, bytes) : 0;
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

static void tell_player(int kind) {
    lock(); // so that only one copy tells
    int verdict = settings_read(this_game.key, stored_kinds[kind].untold, RECORD_SOUND,
                                RECORD_NEWER, RECORD_SOUND);
    if (verdict != RECORD_SOUND) {
        settings_write(this_game.key, stored_kinds[kind].untold, RECORD_SOUND);
    }
    store_close();
    if (verdict == RECORD_SOUND) {
        return;
    }
    WCHAR place[80], text[600];
    FORMAT(place, L"HKEY_CURRENT_USER\\%s", this_game.key);
    FORMAT(text, word(WORD_SET_ASIDE),
           word(verdict == RECORD_NEWER ? stored_kinds[kind].newer : stored_kinds[kind].damaged),
           place);
    notice_show(text, word(this_game.title), MB_OK | MB_ICONEXCLAMATION);
}

WRAPPER_FOR(window_proc, LRESULT, tell_of_data_set_aside,
            (HWND window, UINT message, WPARAM w, LPARAM l)) {
    if (message == WM_CREATE) {
        PostMessageW(window, WM_TELL_PLAYER, 0, 0);
    } else if (message == WM_TELL_PLAYER) {
        for (int kind = 0; kind < stored_kind_count; kind++) {
            tell_player(kind);
        }
        return 0;
    }
    return next_tell_of_data_set_aside(window, message, w, l);
}
