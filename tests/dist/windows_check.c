// Checks a release on Windows. It has patcher.exe patch both sample games, starts each, makes a
// move, and reads a global that the move must have changed.
//
// usage: windows-check, with patcher.exe in the same folder
//
// The samples are built into this program. It works in a temporary folder, which it removes.
#include <windows.h>

#include <shlwapi.h>
#include <tlhelp32.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define SAVED_DATA L"Software\\patcher"

enum { PAUSE_MILLISECONDS = 50, MOST_PAUSES = 600 };

typedef struct {
    const char *title;
    const WCHAR *resource; // It is also the name of the unpatched file.
    const WCHAR *output;
    void (*move)(HWND window);
    const char *global; // It is 0 until the move has been made.
} Sample;

static WCHAR patcher[MAX_PATH];
static int reports;
static char report[1 << 16]; // What patcher.exe printed last.

static bool fail(const char *what) {
    printf("FAILED: %s\n", what);
    return false;
}

static void click_the_middle_of_the_field(HWND window) {
    RECT client;
    GetClientRect(window, &client);
    LPARAM middle = MAKELPARAM(client.right / 2, client.bottom / 2);
    PostMessageW(window, WM_LBUTTONDOWN, MK_LBUTTON, middle);
    PostMessageW(window, WM_LBUTTONUP, 0, middle);
}

// The keyboard starts on the stock, and the space bar clicks there.
static void draw_from_the_stock(HWND window) {
    PostMessageW(window, WM_KEYDOWN, VK_SPACE, 0);
}

static bool write_sample(const Sample *sample) {
    HRSRC resource = FindResourceW(NULL, sample->resource, (const WCHAR *)RT_RCDATA);
    FILE *file = _wfopen(sample->resource, L"wb");
    if (!file) {
        return fail("cannot write to the temporary folder.");
    }
    fwrite(LockResource(LoadResource(NULL, resource)), 1, SizeofResource(NULL, resource), file);
    return fclose(file) == 0 || fail("cannot write to the temporary folder.");
}

// Keeps the start of what it prints in `report`.
static bool run_patcher(const WCHAR *arguments, const WCHAR *file) {
    WCHAR line[MAX_PATH];
    wsprintfW(line, L"patcher --json %s %s", arguments, file);
    // Windows refuses the name of a deleted file while a virus scanner still holds that.
    WCHAR name[MAX_PATH];
    wsprintfW(name, L"report-%d.json", ++reports);
    SECURITY_ATTRIBUTES inherited = {.nLength = sizeof inherited, .bInheritHandle = TRUE};
    HANDLE printed = CreateFileW(name, GENERIC_READ | GENERIC_WRITE, 0, &inherited, CREATE_ALWAYS,
                                 FILE_FLAG_DELETE_ON_CLOSE, NULL);
    STARTUPINFOW startup = {.cb = sizeof startup,
                            .dwFlags = STARTF_USESTDHANDLES,
                            .hStdOutput = printed,
                            .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION process;
    if (!CreateProcessW(patcher, line, NULL, NULL, TRUE, 0, NULL, NULL, &startup, &process)) {
        CloseHandle(printed);
        return fail("patcher.exe does not start. It must be in the same folder as this program.");
    }
    DWORD status = 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    GetExitCodeProcess(process.hProcess, &status);
    DWORD size = 0;
    SetFilePointer(printed, 0, NULL, FILE_BEGIN);
    ReadFile(printed, report, sizeof report - 1, &size, NULL);
    report[size] = '\0';
    CloseHandle(printed);
    return status == 0 || fail("patcher.exe has ended with an error.");
}

// Finds `"name": "0x..."` in the report. Returns 0 if it is not there.
static uintptr_t reported_address(const char *name) {
    char key[64];
    sprintf(key, "\"%s\": \"", name);
    const char *found = strstr(report, key);
    return found ? strtoul(found + strlen(key), NULL, 16) : 0;
}

static BOOL CALLBACK take_if_main_window(HWND window, LPARAM found) {
    if (IsWindowVisible(window) && GetMenu(window)) {
        *(HWND *)found = window;
    }
    return TRUE;
}

// Returns NULL if the game ends or takes too long.
static HWND wait_for_window(const PROCESS_INFORMATION *game) {
    HWND window = NULL;
    for (int i = 0; i < MOST_PAUSES && !window; i++) {
        if (WaitForSingleObject(game->hProcess, PAUSE_MILLISECONDS) != WAIT_TIMEOUT) {
            return NULL;
        }
        EnumThreadWindows(game->dwThreadId, take_if_main_window, (LPARAM)&window);
    }
    WaitForInputIdle(game->hProcess, PAUSE_MILLISECONDS * MOST_PAUSES);
    return window;
}

// Windows may load a program at another base than the one in its file.
static const uint8_t *locate_global(const PROCESS_INFORMATION *game, const char *name) {
    MODULEENTRY32W program = {.dwSize = sizeof program};
    HANDLE modules = CreateToolhelp32Snapshot(TH32CS_SNAPMODULE, game->dwProcessId);
    Module32FirstW(modules, &program);
    CloseHandle(modules);
    return program.modBaseAddr + (reported_address(name) - reported_address("base"));
}

// Returns -1 if it cannot be read.
static int32_t read_global(const PROCESS_INFORMATION *game, const uint8_t *address) {
    int32_t value = 0;
    return ReadProcessMemory(game->hProcess, address, &value, sizeof value, NULL) ? value : -1;
}

static bool play(const Sample *sample, const PROCESS_INFORMATION *game) {
    HWND window = wait_for_window(game);
    if (!window) {
        return fail("the patched game shows no window.");
    }
    const uint8_t *address = locate_global(game, sample->global);
    if (read_global(game, address) != 0) {
        return fail("the global cannot be read, or is not 0 before the move.");
    }
    sample->move(window);
    int32_t value = 0;
    for (int i = 0; i < MOST_PAUSES && value == 0; i++) {
        Sleep(PAUSE_MILLISECONDS);
        value = read_global(game, address);
    }
    if (value <= 0) {
        return fail("the game has crashed, or the move has not changed the global.");
    }
    printf("It started, and a move changed '%s' from 0 to %d.\n", sample->global, value);
    return true;
}

static bool start_and_play(const Sample *sample) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    PROCESS_INFORMATION game;
    if (!CreateProcessW(sample->output, NULL, NULL, NULL, FALSE, 0, NULL, NULL, &startup, &game)) {
        printf("Windows reports error %lu.\n", GetLastError());
        return fail("the patched game does not start.");
    }
    bool has_passed = play(sample, &game);
    TerminateProcess(game.hProcess, 0);
    WaitForSingleObject(game.hProcess, INFINITE);
    CloseHandle(game.hThread);
    CloseHandle(game.hProcess);
    return has_passed;
}

static bool check_sample(const Sample *sample, bool takes_every_patch) {
    printf("Patching the sample %s with %s.\n", sample->title,
           takes_every_patch ? "every patch" : "the default patch");
    WCHAR arguments[MAX_PATH];
    wsprintfW(arguments, L"%s %s -o", sample->resource, takes_every_patch ? L"--all" : L"");
    bool has_passed = write_sample(sample) && run_patcher(arguments, sample->output) &&
                      run_patcher(L"info", sample->output) && start_and_play(sample);
    DeleteFileW(sample->resource);
    DeleteFileW(sample->output);
    return has_passed;
}

static bool has_saved_data(void) {
    HKEY key;
    if (RegOpenKeyExW(HKEY_CURRENT_USER, SAVED_DATA, 0, KEY_READ, &key) == ERROR_FILE_NOT_FOUND) {
        return false;
    }
    RegCloseKey(key);
    return true;
}

// With every patch, the samples would take up the player's saved games and add to their scores.
static bool check_both_samples(void) {
    static const Sample samples[] = {
        {"Minesweeper", L"MINES", L"mines_plus.exe", click_the_middle_of_the_field, "opened"},
        {"Solitaire", L"KLONDIKE", L"klondike_plus.exe", draw_from_the_stock, "moves"},
    };
    bool is_fresh_account = !has_saved_data();
    if (!is_fresh_account) {
        puts("You have played patched games here. To leave your scores and saved games alone,\n"
             "only the default patches are checked.");
    }
    bool has_passed = true;
    for (size_t i = 0; i < ARRAYSIZE(samples); i++) {
        has_passed &= check_sample(&samples[i], is_fresh_account);
    }
    if (is_fresh_account) {
        SHDeleteKeyW(HKEY_CURRENT_USER, SAVED_DATA);
    }
    return has_passed;
}

static bool check_in_temporary_folder(void) {
    WCHAR parent[MAX_PATH];
    WCHAR folder[MAX_PATH];
    GetTempPathW(MAX_PATH, parent);
    wsprintfW(folder, L"windows-check-%lu", GetCurrentProcessId());
    if (!SetCurrentDirectoryW(parent) || !CreateDirectoryW(folder, NULL) ||
        !SetCurrentDirectoryW(folder)) {
        return fail("cannot make a temporary folder.");
    }
    bool has_passed = check_both_samples();
    SetCurrentDirectoryW(parent);
    RemoveDirectoryW(folder);
    return has_passed;
}

int main(void) {
    setvbuf(stdout, NULL, _IONBF, 0);
    GetModuleFileNameW(NULL, patcher, MAX_PATH);
    PathRemoveFileSpecW(patcher);
    PathAppendW(patcher, L"patcher.exe");
    bool has_passed = check_in_temporary_folder();
    puts(has_passed ? "The check has passed." : "The check has FAILED.");
    // After a double click this program has the console to itself, which closes when it ends.
    DWORD processes[2];
    if (GetConsoleProcessList(processes, ARRAYSIZE(processes)) == 1) {
        puts("Press Enter to close this window.");
        getchar();
    }
    return has_passed ? 0 : 1;
}
