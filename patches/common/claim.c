// A claim is a named object, which Windows removes with its last handle.
#include "patches/common/claim.h"

#include "patches/common/messages.h"

HANDLE claim(const WCHAR *kind, int slot) {
    WCHAR name[40];
    wsprintfW(name, L"patcher.%s.%s.%d", this_game.name, kind, slot);
    HANDLE handle = CreateMutexW(NULL, FALSE, name);
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(handle);
        return NULL;
    }
    return handle;
}
