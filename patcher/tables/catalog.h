// Everything that the tables say. docs/tables.md gives the meaning of each line.
#ifndef PATCHER_TABLES_CATALOG_H
#define PATCHER_TABLES_CATALOG_H

#include "patcher/tables/lexer.h"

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
    SITE_BYTES
} SiteKind;

typedef struct {
    const char *name;
    SiteKind kind;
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

typedef enum {
    STEP_NEEDS,   // name: a patch
    STEP_PAYLOAD, // name: a file
    STEP_IMPORT,  // name: a function; target: its DLL
    STEP_WRAP,    // name: a site or hook; target: a function
    STEP_HOOK,    // name: the hook; target: a function
    STEP_WRITE,   // name: a site
    STEP_PUBLISH, // name: a reserved global
} StepKind;

enum { ORDER_DEFAULT = 50, ORDER_LAST = 100 };

typedef struct {
    StepKind kind;
    int order;
    const char *name;
    const char *target;
    Bytes bytes;
    const char *condition; // The patch of a `with` line.
    const char *owner;     // The patch.
    Place place;
} Step;

typedef LIST(Step) Steps;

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
    uint16_t machine;
    uint64_t base;
    uint64_t entry;
    Digest code;
    LIST(SectionLayout) sections;
    LIST(Edition) editions;
    LIST(Symbol) symbols;
    LIST(Site) sites;
    LIST(Cave) caves;
    Place place;
    Source skimmed; // Its table, if the lines for the last three lists are still to be read.
} Build;

typedef struct {
    const char *game;
    const char *name;
    const char *summary;
    const char *suffix; // Or NULL.
    bool is_default;
    bool is_helper;
    Steps steps;
    Place place;
} Patch;

typedef struct {
    const char *program;
    const char *version;
    const char *text;
} Refusal;

typedef struct {
    const char *dll;
    const char *text;
} Companion;

typedef struct {
    const char *name;
    const char *title;
    Strings programs;
    LIST(Refusal) refusals;
    LIST(Companion) companions;
    Place place;
} Game;

typedef LIST(Source) Sources;

// Games and patches are sorted by name, and builds newest first. Every build's game is in `games`.
typedef struct {
    Sources sources;
    LIST(Game) games;
    LIST(Build) builds;
    LIST(Patch) patches;
} Catalog;

// Whether a file of this name is a table or a payload.
bool catalog_wants(const char *path);
bool catalog_load(Context *context, Sources sources, Catalog *catalog);
// Quicker, for tables known to be right: reads only as much of a build as identifies it.
bool catalog_skim(Context *context, Sources sources, Catalog *catalog);
// Reads and checks the rest of a skimmed build. Does nothing to any other.
bool complete_build(Context *context, Build *build);

// Each is NULL if there is none.
const Game *find_game(const Catalog *catalog, const char *name);
Build *find_build(const Catalog *catalog, const char *game, const char *name);
const Patch *find_patch(const Catalog *catalog, const char *game, const char *name);
const Symbol *find_symbol(const Build *build, const char *name);
const Site *find_site(const Build *build, const char *name);

// Whether a user of `game` may choose the patch.
bool patch_is_offered(const Patch *patch, const char *game);

#endif
