// Reads the import table, and adds to it.
#ifndef PE_IMPORTS_H
#define PE_IMPORTS_H

#include "pe/edit.h"

enum { PE_DLL_SIZE = 20, PE_DLL_AT_BINDING = 4, PE_DLL_BINDING_SIZE = 8 };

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

bool pe_imports_dll(const PeImage *image, const char *name);

// Sets the slot of each import: the image's own if it has one, else one in a new section.
bool pe_provide_imports(PeEdit *edit, PeImport *imports, size_t count);

// Drops the bound import table, whose place new section headers need. Windows then looks every
// import up by name, as it does anyway once a DLL has been updated.
void pe_unbind_imports(PeEdit *edit);

#endif
