// Carries out the `supply` lines, by which payloads take the place of a DLL.
#ifndef PATCHER_LINK_SUPPLY_H
#define PATCHER_LINK_SUPPLY_H

#include "patcher/link/program.h"
#include "pe/edit.h"

// The line that supplies this function of this DLL, or NULL.
const Supply *find_supply(const Program *program, const char *dll, const char *function);

// Points the game's import slots at the supplied functions, and drops their DLLs from its imports.
bool supply_imports(Program *program, PeEdit *edit);

#endif
