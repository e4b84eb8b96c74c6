// What the linker works on: chunks of bytes that refer to each other and have no addresses yet.
//
// A chunk is a section of a payload, a stub that the linker made, or the new bytes of a site.
#ifndef PATCHER_LINK_PROGRAM_H
#define PATCHER_LINK_PROGRAM_H

#include "patcher/link/fixup.h"
#include "patcher/link/input.h"
#include "patcher/link/object.h"
#include "patcher/tables/languages.h"
#include "pe/imports.h"
#include "pe/unwind.h"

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

// A field to overwrite with a target's address.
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
    bool is_function; // A payload's code, as opposed to its constants.
    const Site *site; // The site that it replaces, or for a trampoline the one that it came from.
    const Member *writer; // Of a site that is written, as opposed to wrapped.
    PeMoves moves;        // Of a trampoline: its instructions from the site, and their end.
    const Object *object; // Of a payload's section, with its number from 1.
    uint32_t section;
    const char *owner;
    const char *purpose;
    uint32_t rva;       // 0 until placed.
    struct Chunk *next; // In the order of discovery, which is the order in memory.
} Chunk;

// A reserved global that a patch uses.
typedef struct {
    const Symbol *symbol;
    const Patch *owner; // Whose `on` line reserves it; NULL for the build table.
    bool is_published;
} Reserved;

// A `string` or `resource` line.
typedef struct {
    const Step *step;
    const Patch *patch;
    Bytes contents; // The text, or the file's.
} Replacement;

// A `words` line.
typedef struct {
    const Step *step;
    const Patch *patch;
    const Source *source;
    Language language; // What the file says, once it has been read.
} WordsFile;

// A `supply` line, and the payload's function that it names.
typedef struct {
    const Step *step;
    const Patch *patch;
    Target function;
} Supply;

typedef struct {
    Context *context;
    const Plan *plan;
    const Build *build;
    Chunk *first;
    Chunk *last;
    LIST(PeImport) imports;
    LIST(const Symbol *) addresses; // The symbols that must lie within the image.
    LIST(Reserved) reserved;
    LIST(Replacement) replacements;
    LIST(Supply) supplies;
    LIST(WordsFile) words_files;
    Languages *languages; // NULL until they are needed.
    LIST(Chunk *) facts;  // What the linker itself tells payloads. A fact's purpose is its name.
    Index noted;          // The notes, so that each is kept once.
    Strings notes;        // Sentences on what is doubtful, but no error.
    const char *lacking;  // After an error: the name that this build lacks, if that was the cause.
} Program;

static inline bool is_x64(const Build *build) {
    return build->machine == PE_MACHINE_X64;
}

static inline uint32_t rva_of(const Program *program, uint64_t address) {
    return (uint32_t)(address - program->build->base);
}

// Each returns NULL or false after an error, and add_fixup accepts a NULL chunk.
Chunk *add_chunk(Program *program, Chunk chunk);
bool add_fixup(Program *program, Chunk *chunk, Fixup fixup);
// A chunk for code that the linker makes itself, whose purpose is "ROLE NAME".
Chunk stub_for(Program *program, const char *role, const char *name, const char *owner);
// Gives x64 code that the linker has made its entry in the function table.
void add_unwind_data(Program *program, Chunk *code, Bytes data);
Chunk *add_fact(Program *program, const char *name, Bytes contents, const char *owner);
// NULL if it has not been added.
Chunk *find_fact(const Program *program, const char *name);
// The file that a `resource` or `words` line names, or NULL after an error.
const Source *find_named_file(const Program *program, const Patch *patch, const Step *step);
// The same note is kept once.
void add_note(Program *program, const char *note);

#endif
