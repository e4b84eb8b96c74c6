// Starts a game with driver.dll inside it, and reports how the game ended.
//
// usage: launcher DRIVER.DLL [GAME.EXE SHOW [COMMAND-LINE]]
//
// SHOW is a SW_ number. With no game the launcher hosts the driver itself, which lets a test reach
// the registry while no game runs.
#include <windows.h>

#include <stdio.h>
#include <stdlib.h>

static int fail(const char *what) {
    printf("error %s: Win32 error %lu\n", what, GetLastError());
    return 1;
}

// A queued call runs when the loader has filled the import slots, before the game's first
// instruction.
static BOOL queue_load(const PROCESS_INFORMATION *game, const wchar_t *dll) {
    size_t size = (wcslen(dll) + 1) * sizeof *dll;
    void *copy = VirtualAllocEx(game->hProcess, NULL, size, MEM_COMMIT, PAGE_READWRITE);
    FARPROC load = GetProcAddress(GetModuleHandleW(L"kernel32"), "LoadLibraryW");
    return copy && WriteProcessMemory(game->hProcess, copy, dll, size, NULL) &&
           QueueUserAPC((PAPCFUNC)(ULONG_PTR)load, game->hThread, (ULONG_PTR)copy);
}

static int run_game(const wchar_t *dll, const wchar_t *path, WORD show, wchar_t *command_line) {
    STARTUPINFOW startup = {
        .cb = sizeof startup,
        .dwFlags = STARTF_USESTDHANDLES | STARTF_USESHOWWINDOW,
        .wShowWindow = show,
        .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
        .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
        .hStdError = GetStdHandle(STD_ERROR_HANDLE),
    };
    PROCESS_INFORMATION game;
    if (!CreateProcessW(path, command_line, NULL, NULL, TRUE, CREATE_SUSPENDED, NULL, NULL,
                        &startup, &game)) {
        return fail("cannot start the game");
    }
    if (!queue_load(&game, dll)) {
        int status = fail("cannot load the driver into the game");
        TerminateProcess(game.hProcess, 1);
        return status;
    }
    ResumeThread(game.hThread);
    WaitForSingleObject(game.hProcess, INFINITE);

    DWORD status = 0;
    GetExitCodeProcess(game.hProcess, &status);
    printf("exit %lx\n", status);
    return 0;
}

int wmain(int argc, wchar_t **argv) {
    if (argc == 4 || argc == 5) {
        return run_game(argv[1], argv[2], (WORD)wcstoul(argv[3], NULL, 10), argv[4]);
    }
    if (argc != 2 || !LoadLibraryW(argv[1])) {
        return fail("cannot load the driver");
    }
    MSG message;
    while (GetMessageW(&message, NULL, 0, 0) > 0) {
        DispatchMessageW(&message);
    }
    return 0;
}
