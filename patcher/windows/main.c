// The start of patcher.exe, and its console.
//
// It has no C start-up code, so that every import is one that we chose and that XP has.
#include "patcher/cli/os.h"
#include "patcher/windows/wide.h"

#include <shellapi.h>

static void *heap_allocate(size_t size) {
    return HeapAlloc(GetProcessHeap(), 0, size);
}

static void heap_release(void *memory) {
    HeapFree(GetProcessHeap(), 0, memory);
}

Allocator os_allocator(void) {
    return (Allocator){heap_allocate, heap_release};
}

static bool is_console(HANDLE handle) {
    DWORD mode;
    return GetConsoleMode(handle, &mode);
}

// A console gets UTF-16, whatever its code page; a file or a pipe gets UTF-8.
bool os_print(bool is_error, Bytes text) {
    HANDLE out = GetStdHandle(is_error ? STD_ERROR_HANDLE : STD_OUTPUT_HANDLE);
    DWORD written = 0;
    if (!is_console(out)) {
        return WriteFile(out, text.data, (DWORD)text.size, &written, NULL) && written == text.size;
    }
    WCHAR wide[OS_MOST_PRINTED];
    int count = MultiByteToWideChar(CP_UTF8, 0, (const char *)text.data, (int)text.size, wide,
                                    OS_MOST_PRINTED);
    return WriteConsoleW(out, wide, (DWORD)count, &written, NULL);
}

// A script may start us hidden, and Wine in a terminal has a window that is only for messages.
static bool has_window_to_read(void) {
    STARTUPINFOW startup;
    GetStartupInfoW(&startup);
    return !(startup.dwFlags & STARTF_USESHOWWINDOW && startup.wShowWindow == SW_HIDE) &&
           GetAncestor(GetConsoleWindow(), GA_PARENT) == GetDesktopWindow();
}

// True after a drop or a double click, when the window would close before it could be read.
static bool owns_console(void) {
    DWORD processes[2];
    return GetConsoleProcessList(processes, COUNT_OF(processes)) == 1 && has_window_to_read() &&
           is_console(GetStdHandle(STD_INPUT_HANDLE)) &&
           is_console(GetStdHandle(STD_OUTPUT_HANDLE));
}

static void wait_for_key(bool had_arguments) {
    HANDLE in = GetStdHandle(STD_INPUT_HANDLE);
    FlushConsoleInputBuffer(in);
    if (!had_arguments) {
        os_print(false, bytes_of_string("\nTo patch a game, drop its file on patcher.exe.\n"));
    }
    os_print(false, bytes_of_string("\nPress a key to close this window."));
    INPUT_RECORD event;
    DWORD count;
    while (ReadConsoleInputW(in, &event, 1, &count) &&
           !(event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown)) {
    }
}

void start(void) {
    bool waits = owns_console();
    Context context;
    context_open(&context, os_allocator());
    int count = 0;
    WCHAR **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    char **arguments = allocate(&context, (size_t)count, sizeof *arguments);
    for (int i = 0; arguments && i < count; i++) {
        arguments[i] = from_wide(&context, wide[i]);
    }
    int status = STATUS_SYSTEM;
    if (wide && !failed(&context)) {
        status = cli_main(count, arguments);
    } else {
        os_print(true, bytes_of_string("patcher: out of memory.\n"));
    }
    if (waits) {
        wait_for_key(count > 1);
    }
    ExitProcess((UINT)status);
}
