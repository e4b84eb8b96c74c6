// Reads a COFF object, as MinGW-w64 and clang write them for x86 and x64.
#ifndef PATCHER_LINK_OBJECT_H
#define PATCHER_LINK_OBJECT_H

#include "patcher/link/fixup.h"
#include "pe/base/context.h"

// What an x86 name says of a function: _f, _f@8 or @f@8.
typedef enum { DECORATION_PLAIN, DECORATION_STDCALL, DECORATION_FASTCALL } Decoration;

typedef struct {
    const char *name; // As in C, without its decoration.
    Decoration decoration;
    uint32_t argument_size; // From the decoration.
    bool is_compiled;       // A compiler has marked it as a function, as assemblers seldom do.
    bool is_slot; // Declared dllimport: it stands for the import's slot, not the function.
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
    bool is_executable;
    bool is_writable;
    bool is_unwind_table;
    bool is_shared; // COMDAT: other objects may hold the same, and one copy will do.
    uint32_t size;
    uint32_t alignment;
    Bytes contents; // Empty for variables that start as zero.
    LIST(ObjectFixup) fixups;
} ObjectSection;

typedef struct {
    uint16_t machine;
    LIST(ObjectSection) sections;
    LIST(ObjectSymbol) symbols;
} Object;

bool object_read(Context *context, Bytes file, Object *object);

#endif
