// Starts patcher.exe as Explorer does, presses buttons in its window, and prints what it says.
//
// usage: use_window COMMAND_LINE STEP...
//
// A step is a button's id; "yes" or "no" for the question that the last button brings; "next",
// for the next version; "untick", for the first patch; "game", which waits for a game's window and
// closes it; or a path, which is dropped on the window.
#include "patcher/windows/controls.h"

#include <windows.h>

#include <shlobj.h>
#include <stdio.h>
#include <wchar.h>

enum { PAUSE = 20, ROOM = 8192 };

static PROCESS_INFORMATION child;

static BOOL CALLBACK find_dialog(HWND window, LPARAM wanted) {
    HWND *found = (HWND *)wanted;
    BOOL is_it = GetWindow(window, GW_OWNER) == *found && IsWindowVisible(window) &&
                 GetDlgItem(window, *found ? IDYES : ID_LIST);
    *found = is_it ? window : *found;
    return !is_it;
}

// The main window if `owner` is NULL, or else its question.
static HWND await_dialog(HWND owner) {
    HWND found = owner;
    while (found == owner) {
        if (WaitForSingleObject(child.hProcess, PAUSE) == WAIT_OBJECT_0) {
            ExitProcess(9);
        }
        EnumThreadWindows(child.dwThreadId, find_dialog, (LPARAM)&found);
    }
    return found;
}

static void print_text(HWND control) {
    static WCHAR text[ROOM];
    static char narrow[3 * ROOM];
    do {
        Sleep(PAUSE);
        SendMessageW(control, WM_GETTEXT, ROOM, (LPARAM)text);
    } while (!text[0] || wcsncmp(text, L"Looking", wcslen(L"Looking")) == 0);
    WideCharToMultiByte(CP_UTF8, 0, text, -1, narrow, sizeof narrow, NULL, NULL);
    printf("%s\n", narrow);
}

// Wine hands the message over as it is, so the list is put into the window's own process.
static void drop(HWND window, const WCHAR *path) {
    DROPFILES files = {.pFiles = sizeof files, .fWide = TRUE};
    char *memory = VirtualAllocEx(child.hProcess, NULL, ROOM, MEM_COMMIT, PAGE_READWRITE);
    WriteProcessMemory(child.hProcess, memory, &files, sizeof files, NULL);
    WriteProcessMemory(child.hProcess, memory + sizeof files, path, wcslen(path) * sizeof *path,
                       NULL);
    PostMessageW(window, WM_DROPFILES, (WPARAM)memory, 0);
}

static BOOL is_reply(const WCHAR *step) {
    return step && (wcscmp(step, L"yes") == 0 || wcscmp(step, L"no") == 0);
}

static void press_key(HWND control, WPARAM key) {
    SendMessageW(control, WM_KEYDOWN, key, 0);
    SendMessageW(control, WM_KEYUP, key, 0);
}

// A game is the one window besides ours that has a menu.
static BOOL CALLBACK find_game(HWND window, LPARAM found) {
    if (IsWindowVisible(window) && GetMenu(window)) {
        *(HWND *)found = window;
    }
    return TRUE;
}

static void close_game(void) {
    HWND game = NULL;
    while (!game) {
        Sleep(PAUSE);
        EnumWindows(find_game, (LPARAM)&game);
    }
    print_text(game);
    PostMessageW(game, WM_CLOSE, 0, 0);
}

static void take_step(HWND window, const WCHAR *step) {
    enum { ID_QUESTION = 0xffff };
    int button = _wtoi(step);
    if (is_reply(step)) {
        HWND question = await_dialog(window);
        print_text(GetDlgItem(question, ID_QUESTION));
        PostMessageW(question, WM_COMMAND, step[0] == L'y' ? IDYES : IDNO, 0);
        return;
    }
    if (wcscmp(step, L"game") == 0) {
        close_game();
        return;
    }
    if (button != ID_PLAY) {
        SendDlgItemMessageW(window, ID_ANSWER, WM_SETTEXT, 0, (LPARAM)L"");
    }
    if (wcscmp(step, L"next") == 0) {
        press_key(GetDlgItem(window, ID_VERSION), VK_DOWN);
    } else if (wcscmp(step, L"untick") == 0) {
        press_key(GetDlgItem(window, ID_LIST), VK_HOME);
        press_key(GetDlgItem(window, ID_LIST), VK_DOWN);
        press_key(GetDlgItem(window, ID_LIST), VK_SPACE);
    } else if (button) {
        PostMessageW(window, WM_COMMAND, (WPARAM)button, 0);
    } else {
        drop(window, step);
    }
}

int wmain(int argc, WCHAR **argv) {
    STARTUPINFOW startup = {.cb = sizeof startup};
    if (argc < 2 || !CreateProcessW(NULL, argv[1], NULL, NULL, FALSE, CREATE_NEW_CONSOLE, NULL,
                                    NULL, &startup, &child)) {
        return 8;
    }
    HWND window = await_dialog(NULL);
    print_text(GetDlgItem(window, ID_ANSWER));
    for (int i = 2; i < argc; i++) {
        take_step(window, argv[i]);
        if (i + 1 == argc || !is_reply(argv[i + 1])) {
            print_text(GetDlgItem(window, ID_ANSWER));
        }
    }
    PostMessageW(window, WM_COMMAND, IDCANCEL, 0);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD status = 0;
    GetExitCodeProcess(child.hProcess, &status);
    return (int)status;
}
