// Reads a COFF object, as MinGW-w64 and clang write them for x86 and x64.
#ifndef PATCHER_LINK_OBJECT_H
#define PATCHER_LINK_OBJECT_H

#include "patcher/link/program.h"

typedef struct {
    const char *name; // As in C, without the decorations of x86.
    bool is_slot;     // Declared dllimport: it stands for the import's slot, not the function.
    bool is_public;
    uint32_t section; // Counted from 1; 0 if it is defined elsewhere.
    uint32_t offset;
} ObjectSymbol;

typedef struct {
    uint32_t at;
    FixupKind kind;
    const ObjectSymbol *symbol;
    uint64_t addend;
} ObjectFixup;

typedef struct {
    const char *name;
    ChunkKind kind;
    bool is_executable;
    bool is_shared; // COMDAT: other objects may hold the same, and one copy will do.
    uint32_t size;
    uint32_t alignment;
    Bytes contents;
    LIST(ObjectFixup) fixups;
} ObjectSection;

typedef struct {
    uint16_t machine;
    LIST(ObjectSection) sections;
    LIST(ObjectSymbol) symbols;
} Object;

// An error is reported at `place`, the table line that names the file.
bool object_read(Context *context, Bytes file, Place place, Object *object);

#endif
