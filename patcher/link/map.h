// Lists everything that was linked, and the game's own names, for a debugger or a disassembler.
#ifndef PATCHER_LINK_MAP_H
#define PATCHER_LINK_MAP_H

#include "patcher/link/program.h"

typedef struct {
    const char *name; // One word, and no other entry's.
    uint64_t address;
    uint32_t size; // 0 if the tables do not say.
    const char
        *kind; // "code", "constant", "variable", "site", "import", or "game" for the game's own.
    const char *patch; // NULL if it is no one patch's.
} MapEntry;

typedef LIST(MapEntry) Map;

// In the order of the addresses. The program must have been linked.
Map make_map(Context *context, const Program *program);

#endif
