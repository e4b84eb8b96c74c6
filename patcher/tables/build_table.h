// A *.build table: what identifies one compilation of a game, and where things are in it.
//
// The two are read apart, since a run looks at the identity of every build but at the places of
// one. docs/tables.md gives the meaning of each line.
#ifndef PATCHER_TABLES_BUILD_TABLE_H
#define PATCHER_TABLES_BUILD_TABLE_H

#include "patcher/tables/lexer.h"
#include "pe/base/index.h"
#include "pe/base/sha256.h"

typedef struct {
    const char *name;
    bool holds_resources;
    uint32_t size;
    uint32_t flags;
} SectionLayout;

typedef struct {
    const char *name;
    Digest sha256;
} Edition;

typedef struct {
    const char *game;
    const char *name;
    const char *description;
    const char *version;
    bool is_sample;
    bool is_former; // A later compilation has taken over its name.
    uint16_t machine;
    uint64_t base;
    uint64_t entry;
    Digest code;
    LIST(SectionLayout) sections;
    LIST(Edition) editions;
    Source source;
    Place place;
} Build;

typedef enum { SYMBOL_PLAIN, SYMBOL_CONST, SYMBOL_GLOBAL, SYMBOL_RESERVED } SymbolKind;

typedef struct {
    const char *name;
    SymbolKind kind;
    uint32_t size; // Of a global or reserved one.
    uint64_t value;
    Place place;
} Symbol;

typedef enum {
    SITE_CALL,
    SITE_POINTER,
    SITE_RELATIVE,
    SITE_INDIRECT,
    SITE_ENTRY,
    SITE_BYTES,
    SITE_PROBE,
} SiteKind;

typedef enum { CALL_UNDECLARED, CALL_CDECL, CALL_STDCALL, CALL_FASTCALL } CallKind;

// How an x86 function takes its arguments.
typedef struct {
    CallKind kind;
    uint32_t size; // Of all arguments, in bytes. 0 for cdecl.
} Convention;

typedef struct {
    const char *name;
    SiteKind kind;
    Convention convention;
    uint64_t address;
    Bytes expected;
    Place place;
} Site;

typedef struct {
    bool is_code;
    uint32_t size;
    uint64_t address;
    Place place;
} Cave;

typedef struct {
    LIST(Symbol) symbols;
    LIST(Site) sites;
    LIST(Cave) caves;
    Index symbol_names;
    Index site_names;
} Places;

bool read_build(Context *context, Source source, Build *build);
bool read_places(Context *context, const Build *build, Places *places);
// Reads what follows `on BUILD` in a patch table.
void read_added_place(Lexer *lexer, Places *places);

// The words that tables have for these.
const char *symbol_keyword(SymbolKind kind);
const char *site_kind_word(SiteKind kind);
const char *convention_word(CallKind kind); // NULL for CALL_UNDECLARED.

// The first of that name, or NULL.
const Site *find_site(const Places *places, const char *name);
bool same_symbol(const Symbol *a, const Symbol *b);
// Whether they describe one place alike, under whatever names.
bool same_site(const Site *a, const Site *b);

#endif
