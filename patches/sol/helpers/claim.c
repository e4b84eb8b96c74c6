// A claim is a named object, which Windows removes with its last handle.
#include "patches/sol/helpers/claim.h"

HANDLE claim(const WCHAR *kind, int slot) {
    WCHAR name[40];
    wsprintfW(name, L"patcher.sol.%s.%d", kind, slot);
    HANDLE handle = CreateMutexW(NULL, FALSE, name);
    if (GetLastError() == ERROR_ALREADY_EXISTS) {
        CloseHandle(handle);
        return NULL;
    }
    return handle;
}
