// Adds imports to an image, and takes DLLs and bound imports out of it.
#ifndef PE_IMPORT_EDIT_H
#define PE_IMPORT_EDIT_H

#include "pe/edit.h"
#include "pe/imports.h"

// Sets the slot of each import: the image's own if it has one, else one among the new variables.
// The edit's dropped DLLs leave the import table.
bool pe_provide_imports(PeEdit *edit, PeImport *imports, size_t count);

// Drops the bound import table, whose place new section headers need. Windows then looks every
// import up by name, as it does anyway once a DLL has been updated.
void pe_unbind_imports(PeEdit *edit);

#endif
