// Holds a file open, as a virus scanner does, while a command line starts to replace it.
//
// usage: hold_file COMMAND_LINE FILE PATTERN_OF_THE_TEMPORARY_FILE
//
// Exits with the command's status.
#include <windows.h>

// The folder's other temporary file, which only shows that it can be written to, is empty.
static BOOL is_written(const WCHAR *pattern) {
    WIN32_FIND_DATAW found;
    HANDLE search = FindFirstFileW(pattern, &found);
    return search != INVALID_HANDLE_VALUE && FindClose(search) && found.nFileSizeLow;
}

int wmain(int argc, WCHAR **argv) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION child;
    if (argc != 4) {
        return 8;
    }
    HANDLE file = CreateFileW(argv[2], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL);
    if (!CreateProcessW(NULL, argv[1], NULL, NULL, FALSE, 0, NULL, NULL, &startup, &child)) {
        return 8;
    }
    while (!is_written(argv[3]) && WaitForSingleObject(child.hProcess, 10) == WAIT_TIMEOUT) {
    }
    Sleep(300);
    CloseHandle(file);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
