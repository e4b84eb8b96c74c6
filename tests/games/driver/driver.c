// Sets the driver up inside a game, before the game's first instruction, and reports crashes.
#include "driver.h"

// Sees an exception before any handler does: Wine would swallow one in a window procedure, and
// open its debugger for the rest.
static LONG CALLBACK report_crash(EXCEPTION_POINTERS *exception) {
    const EXCEPTION_RECORD *record = exception->ExceptionRecord;
    DWORD code = record->ExceptionCode;
    if ((code & ERROR_SEVERITY_ERROR) == ERROR_SEVERITY_ERROR || code == EXCEPTION_BREAKPOINT) {
        char why[64];
        wsprintfA(why, "crashed with exception %08lx", code);
        protocol_fatal(why, (ULONG_PTR)record->ExceptionAddress);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

BOOL WINAPI DllMain(HINSTANCE instance, DWORD reason, void *reserved) {
    (void)instance;
    (void)reserved;
    if (reason != DLL_PROCESS_ATTACH) {
        return TRUE;
    }
    AddVectoredExceptionHandler(TRUE, report_crash);
    world_install();
    pump_install();
    HANDLE game_thread = OpenThread(THREAD_ALL_ACCESS, FALSE, GetCurrentThreadId());
    return CreateThread(NULL, 0, protocol_serve, game_thread, 0, NULL) != NULL;
}
