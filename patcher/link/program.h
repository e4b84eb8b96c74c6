// What the linker works on: chunks of bytes that refer to each other and have no addresses yet.
//
// A chunk is a section of a payload, a stub that the linker made, or the new bytes of a site.
#ifndef PATCHER_LINK_PROGRAM_H
#define PATCHER_LINK_PROGRAM_H

#include "patcher/tables/catalog.h"
#include "pe/imports.h"

typedef enum {
    CHUNK_CODE,   // Code and constants.
    CHUNK_DATA,   // Variables with starting values.
    CHUNK_ZERO,   // Variables that start as zero.
    CHUNK_UNWIND, // Entries for the x64 function table.
    CHUNK_SITE,
} ChunkKind;

// An address: `offset` past a chunk, or past an import's slot, or else `offset` itself.
typedef struct {
    struct Chunk *chunk;
    size_t import; // Counted from 1.
    uint64_t offset;
} Target;

typedef enum { FIXUP_ABSOLUTE_32, FIXUP_ABSOLUTE_64, FIXUP_RELATIVE, FIXUP_RVA } FixupKind;

// A field to overwrite with a target's address. A relative one counts from the field's end.
typedef struct {
    uint32_t at;
    FixupKind kind;
    Target target;
} Fixup;

typedef struct Chunk {
    ChunkKind kind;
    uint32_t size;
    uint32_t alignment;
    Bytes contents; // Zeros follow, up to `size`.
    LIST(Fixup) fixups;
    const Site *site; // The site that it replaces, or for a trampoline the one that it came from.
    const char *owner;
    const char *purpose;
    uint32_t rva;       // 0 until placed.
    struct Chunk *next; // In the order of discovery, which is the order in memory.
} Chunk;

typedef struct {
    Context *context;
    const Build *build;
    Chunk *first;
    Chunk *last;
    LIST(PeImport) imports;
    LIST(Symbol) reserved; // The reserved globals in use.
    bool has_payloads;     // Whether resolving got as far as to load them.
    const char *lacking;   // After an error: the name that this build lacks, if that was the cause.
} Program;

// Each returns NULL or false after an error, and add_fixup accepts a NULL chunk.
Chunk *add_chunk(Program *program, Chunk chunk);
bool add_fixup(Program *program, Chunk *chunk, Fixup fixup);

uint32_t fixup_size(FixupKind kind);

#endif
