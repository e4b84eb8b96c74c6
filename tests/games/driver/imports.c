// Redirects the game's imports by name, which needs no address of any build.
#include "driver.h"

#include <string.h>

static void write_slot(void *slot, AnyFunction value) {
    DWORD protection; // the slots may share a read-only page with code
    VirtualProtect(slot, sizeof value, PAGE_EXECUTE_READWRITE, &protection);
    memcpy(slot, &value, sizeof value);
    VirtualProtect(slot, sizeof value, protection, &protection);
}

void replace_import(const char *name, AnyFunction replacement) {
    char *image = (char *)GetModuleHandleW(NULL);
    const IMAGE_NT_HEADERS *headers = (void *)(image + ((IMAGE_DOS_HEADER *)image)->e_lfanew);
    DWORD table =
        headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress;

    // Slots are matched by what they hold: a linker need not keep a second list with the names.
    for (const IMAGE_IMPORT_DESCRIPTOR *dll = (void *)(image + table); dll->Name; dll++) {
        FARPROC original = GetProcAddress(GetModuleHandleA(image + dll->Name), name);
        for (FARPROC *slot = (void *)(image + dll->FirstThunk); *slot; slot++) {
            if (*slot == original) {
                write_slot(slot, replacement);
            }
        }
    }
}
