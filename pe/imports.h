// Reads the import table.
#ifndef PE_IMPORTS_H
#define PE_IMPORTS_H

#include "pe/image.h"

enum { PE_DLL_SIZE = 20, PE_DLL_AT_BINDING = 4, PE_DLL_BINDING_SIZE = 8 };
enum { PE_DLL_AT_NAME = 12, PE_DLL_AT_SLOTS = 16 };

typedef struct {
    const char *name;
    uint32_t rva;    // Of the descriptor.
    uint32_t lookup; // Of the list of names; 0 if the slots are the only list.
    PeRange slots;   // The pointers that the loader fills in, less the final null.
} PeDll;

typedef struct {
    const char *dll;
    const char *name; // NULL for an import by ordinal.
    uint16_t ordinal;
    uint32_t slot;
} PeImport;

// These are false when there are no more, or where the table stops making sense.
bool pe_dll(const PeImage *image, size_t index, PeDll *dll);
bool pe_import(const PeImage *image, const PeDll *dll, size_t index, PeImport *import);

// The bytes from the start of a DLL's list of names.
Bytes pe_dll_list(const PeImage *image, const PeDll *dll);
bool pe_imports_dll(const PeImage *image, const char *name);

#endif
