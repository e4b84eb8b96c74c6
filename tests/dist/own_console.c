// Starts a command line in a console of its own, as Explorer does after a drop.
//
// usage: own_console COMMAND_LINE FILE_THAT_IT_WRITES
//
// Prints the console's text as UTF-8 once the program asks for a key, then presses one, and exits
// with the program's status. Exits 9 if the program ended without the key.
#include <windows.h>

#include <stdio.h>
#include <wchar.h>

enum { CELLS = 80 * 60, PAUSE = 20 };

static BOOL has_ended(HANDLE process, DWORD wait) {
    return WaitForSingleObject(process, wait) == WAIT_OBJECT_0;
}

static HANDLE open_console(const WCHAR *name) {
    return CreateFileW(name, GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                       OPEN_EXISTING, 0, NULL);
}

int wmain(int argc, WCHAR **argv) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    if (argc != 3 || !CreateProcessW(NULL, argv[1], NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL,
                                     NULL, &startup, &child)) {
        return 8;
    }
    // Joining its console any earlier would make the console a shared one.
    while (GetFileAttributesW(argv[2]) == INVALID_FILE_ATTRIBUTES &&
           !has_ended(child.hProcess, PAUSE)) {
    }
    FreeConsole();
    AttachConsole(child.dwProcessId);
    HANDLE screen = open_console(L"CONOUT$");
    static WCHAR text[CELLS + 1];
    DWORD count = 0;
    while (!wcsstr(text, L"Press a key") && !has_ended(child.hProcess, PAUSE)) {
        ReadConsoleOutputCharacterW(screen, text, CELLS, (COORD){0, 0}, &count);
    }
    if (has_ended(child.hProcess, 10 * PAUSE)) {
        return 9;
    }
    static char narrow[3 * CELLS];
    int size = WideCharToMultiByte(CP_UTF8, 0, text, (int)count, narrow, sizeof narrow, NULL, NULL);
    WriteFile(out, narrow, (DWORD)size, &count, NULL);
    INPUT_RECORD key = {KEY_EVENT, .Event.KeyEvent = {TRUE, 1, 'A', 0, {'a'}, 0}};
    WriteConsoleInputW(open_console(L"CONIN$"), &key, 1, &count);
    has_ended(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &count);
    return (int)count;
}
