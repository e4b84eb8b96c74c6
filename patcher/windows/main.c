// The start of patcher.exe, and its console.
//
// It has no C start-up code, so that every import is one that we chose and that XP has.
#include "patcher/cli/options.h"
#include "patcher/front/paths.h"
#include "patcher/windows/files.h"
#include "patcher/windows/wide.h"
#include "patcher/windows/window.h"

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

static void wait_for_key(void) {
    HANDLE in = GetStdHandle(STD_INPUT_HANDLE);
    FlushConsoleInputBuffer(in);
    os_print(false, bytes_of_string("\nPress a key to close this window."));
    INPUT_RECORD event;
    DWORD count;
    while (ReadConsoleInputW(in, &event, 1, &count) &&
           !(event.EventType == KEY_EVENT && event.Event.KeyEvent.bKeyDown)) {
    }
}

// Windows' shells leave wildcards to the program. A word that matches nothing stays as it is.
static void add_expanded(Context *context, Strings *words, const char *word) {
    FolderItems matches = {0};
    const char *name = name_of(word);
    bool is_output = words->count && (strings_equal(words->items[words->count - 1], "-o") ||
                                      strings_equal(words->items[words->count - 1], "--output"));
    if (word[0] != '-' && !is_output && !strings_equal(word, "/?") &&
        (string_holds_like(name, "*") || string_holds_like(name, "?"))) {
        find_files(context, word, &matches);
    }
    size_t before = words->count;
    for (EACH(const FolderItem, match, matches)) {
        const char *path = join_path(context, folder_of(context, word), match->name);
        if (match->name[0] != '.') {
            APPEND(context, *words, path);
        }
    }
    if (words->count == before) {
        APPEND(context, *words, word);
    }
}

static Strings read_arguments(Context *context) {
    int count = 0;
    WCHAR **wide = CommandLineToArgvW(GetCommandLineW(), &count);
    Strings words = {0};
    for (int i = 0; wide && i < count; i++) {
        add_expanded(context, &words, from_wide(context, wide[i]));
    }
    return words;
}

static bool are_only_files(Strings words) {
    bool are_files = !words.count || !strings_hold(command_words(), words.items[0]);
    for (size_t i = 0; i < words.count; i++) {
        are_files &= words.items[i][0] != '-' && !strings_equal(words.items[i], "/?");
    }
    return are_files;
}

void start(void) {
    bool is_alone = owns_console();
    Context context;
    context_open(&context, os_allocator());
    see_real_system32(true);
    Strings words = read_arguments(&context);
    if (!words.count || failed(&context)) {
        os_print(true, bytes_of_string("patcher: out of memory.\n"));
        ExitProcess(STATUS_SYSTEM);
    }
    Strings operands = {words.items + 1, words.count - 1};
    if (is_alone && are_only_files(operands)) {
        see_real_system32(false);
        FreeConsole();
        ExitProcess(window_main(operands) ? STATUS_OK : STATUS_SYSTEM);
    }
    int status = cli_main((int)words.count, (char **)words.items);
    if (is_alone) {
        wait_for_key();
    }
    ExitProcess((UINT)status);
}
