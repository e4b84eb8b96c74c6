// Reads a *.build table.
#include "patcher/tables/tables.h"

#include "pe/image.h"

// The first four may also follow `on BUILD`.
enum {
    SYMBOL,
    SITE,
    CONST,
    RESERVE,
    GLOBAL,
    SECTION,
    EDITION,
    CAVE,
    GAME,
    BUILD,
    MACHINE,
    BASE,
    ENTRY,
    CODE,
    VERSION,
    SAMPLE
};

#define IDENTITY (1 << GAME | 1 << BUILD | 1 << MACHINE | 1 << BASE | 1 << ENTRY | 1 << CODE)
#define PLACES (1u << SYMBOL | 1u << SITE | 1u << CONST | 1u << RESERVE | 1u << GLOBAL | 1u << CAVE)

static const Grammar grammar = {
    "symbol, site, const, reserve, global, section, edition, cave, "
    "game, build, machine, base, entry, code, version, sample",
    IDENTITY | 1 << VERSION | 1 << SAMPLE,
    IDENTITY | 1 << SECTION,
};

static uint64_t take_address(Lexer *lexer) {
    return take_number(lexer, "an address", INT64_MAX);
}

static uint32_t take_u32(Lexer *lexer, const char *what) {
    return (uint32_t)take_number(lexer, what, UINT32_MAX);
}

// A line may repeat another exactly, so that two patches can each declare a place that they need.
static void read_symbol(Lexer *lexer, Build *build, SymbolKind kind) {
    Symbol symbol = {.name = take_name(lexer, "a name"), .kind = kind};
    Place name = lexer->place;
    symbol.value = kind == SYMBOL_CONST ? take_u32(lexer, "a number") : take_address(lexer);
    symbol.place = lexer->place;
    if (kind == SYMBOL_GLOBAL || kind == SYMBOL_RESERVED) {
        symbol.size = take_choice(lexer, "int32, bytes") ? take_u32(lexer, "a size") : 4;
    }
    const Symbol *other = find_symbol(build, symbol.name);
    if (!other) {
        APPEND(lexer->context, build->symbols, symbol);
    } else if (other->kind != kind || other->value != symbol.value || other->size != symbol.size) {
        fail_at(lexer->context, name, "this name is taken, at %s:%u", other->place.path,
                other->place.number);
    }
}

static void read_site(Lexer *lexer, Build *build) {
    Site site = {.name = take_name(lexer, "the site's name")};
    site.kind = (SiteKind)take_choice(lexer, "call, pointer, relative, indirect, entry, bytes");
    site.address = take_address(lexer);
    site.place = lexer->place;
    site.expected = take_bytes(lexer);
    for (EACH(const Site, other, build->sites)) {
        if (other->address == site.address && other->kind == site.kind &&
            strings_equal(other->name, site.name) && bytes_equal(other->expected, site.expected)) {
            return;
        }
    }
    APPEND(lexer->context, build->sites, site);
}

static void read_cave(Lexer *lexer, Build *build) {
    Cave cave = {.is_code = take_choice(lexer, "data, code")};
    cave.address = take_address(lexer);
    cave.place = lexer->place;
    cave.size = take_u32(lexer, "a size");
    APPEND(lexer->context, build->caves, cave);
}

static void read_section(Lexer *lexer, Build *build) {
    SectionLayout section = {.name = take_word(lexer, "the section's name")};
    section.holds_resources = take_if(lexer, "resources");
    section.size = section.holds_resources ? 0 : take_u32(lexer, "a size");
    section.flags = take_u32(lexer, "the section's flags");
    APPEND(lexer->context, build->sections, section);
}

static void read_edition(Lexer *lexer, Build *build) {
    Edition edition = {.name = take_name(lexer, "the edition's name")};
    edition.sha256 = take_hash(lexer);
    APPEND(lexer->context, build->editions, edition);
}

static void read_identity(Lexer *lexer, Build *build, int keyword) {
    if (keyword == GAME) {
        build->game = take_name(lexer, "the game's name");
    } else if (keyword == BUILD) {
        build->name = take_name(lexer, "the build's name");
        build->place = lexer->place;
        build->description = take_text(lexer, "the build's description");
    } else if (keyword == MACHINE) {
        build->machine = take_choice(lexer, "x86, x64") ? PE_MACHINE_X64 : PE_MACHINE_X86;
    } else if (keyword == BASE) {
        build->base = take_address(lexer);
    } else if (keyword == ENTRY) {
        build->entry = take_address(lexer);
    } else if (keyword == CODE) {
        build->code = take_hash(lexer);
    } else if (keyword == VERSION) {
        build->version = take_name(lexer, "a version");
    } else {
        build->is_sample = true;
    }
}

static void read_line(Lexer *lexer, Build *build, int keyword) {
    static const SymbolKind kinds[] = {
        [SYMBOL] = SYMBOL_PLAIN,
        [CONST] = SYMBOL_CONST,
        [RESERVE] = SYMBOL_RESERVED,
        [GLOBAL] = SYMBOL_GLOBAL,
    };
    if (keyword == SITE) {
        read_site(lexer, build);
    } else if (keyword <= GLOBAL) {
        read_symbol(lexer, build, kinds[keyword]);
    } else if (keyword == SECTION) {
        read_section(lexer, build);
    } else if (keyword == EDITION) {
        read_edition(lexer, build);
    } else if (keyword == CAVE) {
        read_cave(lexer, build);
    } else {
        read_identity(lexer, build, keyword);
    }
}

void read_build_addition(Lexer *lexer, Build *build) {
    read_line(lexer, build, take_choice(lexer, "symbol, site, const, reserve"));
}

// `skipped` is a set of keywords.
static bool read_lines(Lexer *lexer, Build *build, unsigned skipped) {
    unsigned seen = 0;
    while (lexer_next_line(lexer)) {
        int keyword = take_keyword(lexer, grammar, &seen);
        if (skipped >> keyword & 1) {
            lexer_skip_line(lexer);
        } else {
            read_line(lexer, build, keyword);
        }
    }
    return require_keywords(lexer, grammar, seen);
}

static bool add_build(Lexer *lexer, Catalog *catalog, Source skimmed) {
    Build build = {.version = "", .skimmed = skimmed};
    if (!read_lines(lexer, &build, skimmed.path ? PLACES : 0)) {
        return false;
    }
    for (EACH(const Build, other, catalog->builds)) {
        if (digests_equal(other->code, build.code) ||
            (strings_equal(other->game, build.game) && strings_equal(other->name, build.name))) {
            return fail_at(lexer->context, build.place,
                           "%s has this build's name or code already. To add to a build, use 'on "
                           "%s' lines in a patch table",
                           other->place.path, other->name);
        }
    }
    return APPEND(lexer->context, catalog->builds, build);
}

bool read_build_table(Lexer *lexer, Catalog *catalog) {
    return add_build(lexer, catalog, (Source){0});
}

bool skim_build_table(Lexer *lexer, Catalog *catalog) {
    return add_build(lexer, catalog, (Source){lexer->place.path, lexer->rest});
}

bool complete_build(Context *context, Build *build) {
    Source table = build->skimmed;
    build->skimmed = (Source){0};
    Lexer lexer;
    return !table.path || (lexer_open(&lexer, context, table) &&
                           read_lines(&lexer, build, ~PLACES) && check_build(context, build));
}
