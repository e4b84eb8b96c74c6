// Keeps an input method away from the main window. A Chinese, Japanese or Korean one would take a
// command's letter for the start of a word. Text boxes in dialogs keep theirs.
#include "patches/common/sites.h"

typedef HANDLE(WINAPI *associate_function)(HWND window, HANDLE context);

// Windows has loaded imm32.dll wherever an input method can run. NT 3.1 has no such file.
WRAPPER_FOR(window_proc, LRESULT, keep_letters, (HWND window, UINT message, WPARAM w, LPARAM l)) {
    HMODULE library = message == WM_CREATE ? GetModuleHandleW(L"imm32.dll") : NULL;
    FARPROC associate = library ? GetProcAddress(library, "ImmAssociateContext") : NULL;
    if (associate) {
        ((associate_function)(void (*)(void))associate)(window, NULL);
    }
    return next_keep_letters(window, message, w, l);
}
