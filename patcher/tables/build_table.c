// Reads a *.build table.
#include "patcher/tables/build_table.h"

#include "patcher/tables/keywords.h"
#include "patcher/tables/values.h"
#include "pe/image.h"

const Site *find_site(const Places *places, const char *name) {
    const IndexEntry *entry = index_find(places->site_names, name);
    return entry ? &places->sites.items[entry->at] : NULL;
}

bool same_symbol(const Symbol *a, const Symbol *b) {
    return a->kind == b->kind && a->value == b->value && a->size == b->size;
}

bool same_site(const Site *a, const Site *b) {
    return a->address == b->address && a->kind == b->kind && bytes_equal(a->expected, b->expected);
}

static uint64_t take_address(Lexer *lexer) {
    return take_number(lexer, "an address", INT64_MAX);
}

static uint32_t take_u32(Lexer *lexer, const char *what) {
    return (uint32_t)take_number(lexer, what, UINT32_MAX);
}

// The lines that give places. Their `table` is a Places.

static uint32_t take_type(Lexer *lexer) {
    static const Word sizes[] = {{"int32", 4}, {"bytes", 0}, {0}};
    uint32_t size = (uint32_t)take_one_of(lexer, sizes);
    return size ? size : take_u32(lexer, "a size");
}

static void add_symbol(Lexer *lexer, Places *places, SymbolKind kind) {
    Symbol symbol = {.name = take_name(lexer, "a name"), .kind = kind};
    Place name = lexer->place;
    symbol.value = kind == SYMBOL_CONST ? take_u32(lexer, "a number") : take_address(lexer);
    symbol.place = lexer->place;
    if (kind == SYMBOL_GLOBAL || kind == SYMBOL_RESERVED) {
        symbol.size = take_type(lexer);
    }
    const IndexEntry *entry = index_find(places->symbol_names, symbol.name);
    const Symbol *other = entry ? &places->symbols.items[entry->at] : NULL;
    if (other && !same_symbol(other, &symbol)) {
        fail_at(lexer->context, name, "this name is already used, at %s:%u", other->place.path,
                other->place.number);
    } else if (!other && APPEND(lexer->context, places->symbols, symbol)) {
        index_add(lexer->context, &places->symbol_names, symbol.name, places->symbols.count - 1);
    }
}

static void read_symbol(Lexer *lexer, void *table) {
    add_symbol(lexer, table, SYMBOL_PLAIN);
}

static void read_const(Lexer *lexer, void *table) {
    add_symbol(lexer, table, SYMBOL_CONST);
}

static void read_reserve(Lexer *lexer, void *table) {
    add_symbol(lexer, table, SYMBOL_RESERVED);
}

static void read_global(Lexer *lexer, void *table) {
    add_symbol(lexer, table, SYMBOL_GLOBAL);
}

static const Word site_kinds[] = {
    {"call", SITE_CALL},         {"pointer", SITE_POINTER},
    {"relative", SITE_RELATIVE}, {"indirect", SITE_INDIRECT},
    {"entry", SITE_ENTRY},       {"bytes", SITE_BYTES},
    {"probe", SITE_PROBE},       {0},
};
static const Word conventions[] = {
    {"cdecl", CALL_CDECL}, {"stdcall", CALL_STDCALL}, {"fastcall", CALL_FASTCALL}, {0}};

static const char *word_for(const Word *words, int value) {
    while (words->word && words->value != value) {
        words++;
    }
    return words->word;
}

const char *site_kind_word(SiteKind kind) {
    return word_for(site_kinds, (int)kind);
}

const char *convention_word(CallKind kind) {
    return word_for(conventions, (int)kind);
}

const char *symbol_keyword(SymbolKind kind) {
    static const char *const words[] = {[SYMBOL_PLAIN] = "symbol",
                                        [SYMBOL_CONST] = "const",
                                        [SYMBOL_GLOBAL] = "global",
                                        [SYMBOL_RESERVED] = "reserve"};
    return words[kind];
}

static void read_site(Lexer *lexer, void *table) {
    Places *places = table;
    Site site = {.name = take_name(lexer, "the site's name")};
    site.kind = (SiteKind)take_one_of(lexer, site_kinds);
    site.address = take_address(lexer);
    site.place = lexer->place;
    site.expected = take_bytes(lexer, conventions);
    if (lexer_has_more(lexer)) {
        site.convention.kind = (CallKind)take_one_of(lexer, conventions);
    }
    if (site.convention.kind == CALL_STDCALL || site.convention.kind == CALL_FASTCALL) {
        site.convention.size = (uint32_t)take_number(lexer, "the size of the arguments", 0xfffc);
    }
    if (APPEND(lexer->context, places->sites, site)) {
        index_add(lexer->context, &places->site_names, site.name, places->sites.count - 1);
    }
}

static void read_cave(Lexer *lexer, void *table) {
    static const Word kinds[] = {{"data", false}, {"code", true}, {0}};
    Cave cave = {.is_code = take_one_of(lexer, kinds)};
    cave.address = take_address(lexer);
    cave.place = lexer->place;
    cave.size = take_u32(lexer, "a size");
    APPEND(lexer->context, ((Places *)table)->caves, cave);
}

// The lines that identify the build. Their `table` is a Build.

static void read_section(Lexer *lexer, void *table) {
    SectionLayout section = {.name = take_word(lexer, "the section's name")};
    section.holds_resources = take_if(lexer, "resources");
    section.size = section.holds_resources ? 0 : take_u32(lexer, "a size");
    section.flags = take_u32(lexer, "the section's flags");
    APPEND(lexer->context, ((Build *)table)->sections, section);
}

static void read_edition(Lexer *lexer, void *table) {
    Edition edition = {.name = take_name(lexer, "the edition's name")};
    edition.sha256 = take_hash(lexer);
    APPEND(lexer->context, ((Build *)table)->editions, edition);
}

static void read_game_name(Lexer *lexer, void *table) {
    ((Build *)table)->game = take_name(lexer, "the game's name");
}

static void read_name(Lexer *lexer, void *table) {
    Build *build = table;
    build->name = take_name(lexer, "the build's name");
    build->place = lexer->place;
    build->description = take_text(lexer, "the build's description");
}

static void read_machine(Lexer *lexer, void *table) {
    static const Word machines[] = {{"x86", PE_MACHINE_X86}, {"x64", PE_MACHINE_X64}, {0}};
    ((Build *)table)->machine = (uint16_t)take_one_of(lexer, machines);
}

static void read_base(Lexer *lexer, void *table) {
    ((Build *)table)->base = take_address(lexer);
}

static void read_entry(Lexer *lexer, void *table) {
    ((Build *)table)->entry = take_address(lexer);
}

static void read_code(Lexer *lexer, void *table) {
    ((Build *)table)->code = take_hash(lexer);
}

static void read_version(Lexer *lexer, void *table) {
    ((Build *)table)->version = take_name(lexer, "a version");
}

static void read_sample(Lexer *lexer, void *table) {
    (void)lexer;
    ((Build *)table)->is_sample = true;
}

static void read_former(Lexer *lexer, void *table) {
    (void)lexer;
    ((Build *)table)->is_former = true;
}

enum { IDENTITY = LINE_OWN_TRAIT, PLACE = IDENTITY << 1, ADDABLE = PLACE << 1 };

static const Keyword keywords[] = {
    {"symbol", read_symbol, PLACE | ADDABLE},
    {"site", read_site, PLACE | ADDABLE},
    {"const", read_const, PLACE | ADDABLE},
    {"reserve", read_reserve, PLACE | ADDABLE},
    {"global", read_global, PLACE},
    {"section", read_section, IDENTITY | LINE_REQUIRED},
    {"edition", read_edition, IDENTITY},
    {"cave", read_cave, PLACE},
    {"game", read_game_name, IDENTITY | LINE_HEADING},
    {"build", read_name, IDENTITY | LINE_HEADING},
    {"machine", read_machine, IDENTITY | LINE_HEADING},
    {"base", read_base, IDENTITY | LINE_HEADING},
    {"entry", read_entry, IDENTITY | LINE_HEADING},
    {"code", read_code, IDENTITY | LINE_HEADING},
    {"version", read_version, IDENTITY | LINE_ONCE},
    {"sample", read_sample, IDENTITY | LINE_ONCE},
    {"former", read_former, IDENTITY | LINE_ONCE},
    {0},
};

bool read_build(Context *context, Source source, Build *build) {
    *build = (Build){.version = "", .source = source};
    // Our own tables have their places last, and every run reads all of those tables.
    Grammar grammar = {.keywords = keywords, .skipped = PLACE, .skips_rest = source.is_built_in};
    return read_table(context, source, grammar, build);
}

bool read_places(Context *context, const Build *build, Places *places) {
    *places = (Places){0};
    return read_table(context, build->source, (Grammar){.keywords = keywords, .skipped = IDENTITY},
                      places);
}

void read_added_place(Lexer *lexer, Places *places) {
    read_nested_line(lexer, keywords, ADDABLE, places);
}
