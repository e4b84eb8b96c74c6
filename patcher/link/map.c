// Cuts each chunk at its object's symbols.
#include "patcher/link/map.h"

#include "patcher/link/sites.h"

static const char *kind_of(const Chunk *chunk) {
    if (chunk->kind == CHUNK_SITE) {
        return "site";
    }
    if (chunk->kind != CHUNK_CODE) {
        return "variable";
    }
    bool is_stub = !chunk->object && chunk->alignment == 1;
    return chunk->is_function || is_stub ? "code" : "constant";
}

static bool lies_earlier(const void *a, const void *b) {
    return ((const MapEntry *)a)->address < ((const MapEntry *)b)->address;
}

// What stands before the first symbol, such as a text, goes by the chunk's purpose.
static void add_chunk_entries(Context *context, Map *map, const Chunk *chunk, uint64_t base) {
    MapEntry whole = {
        .name = chunk->purpose,
        .address = base + chunk->rva,
        .size = 0,
        .kind = kind_of(chunk),
        .patch = chunk->owner,
    };
    Map parts = {0};
    APPEND(context, parts, whole);
    for (size_t i = 0; chunk->object && i < chunk->object->symbols.count; i++) {
        const ObjectSymbol *symbol = &chunk->object->symbols.items[i];
        if (symbol->section == chunk->section && symbol->offset < chunk->size && *symbol->name &&
            *symbol->name != '.') {
            APPEND(context, parts,
                   (MapEntry){.name = symbol->name,
                              .address = whole.address + symbol->offset,
                              .size = 0,
                              .kind = whole.kind,
                              .patch = whole.patch});
        }
    }
    SORT(context, parts, lies_earlier);
    for (size_t i = 0; i < parts.count; i++) {
        MapEntry part = parts.items[i];
        uint64_t end =
            i + 1 < parts.count ? parts.items[i + 1].address : whole.address + chunk->size;
        part.size = (uint32_t)(end - part.address);
        if (part.size) {
            APPEND(context, *map, part);
        }
    }
}

static void make_names_unique(Context *context, Map map) {
    Index taken = {0};
    for (EACH(MapEntry, entry, map)) {
        entry->name = as_identifier(context, entry->name);
        if (index_find(taken, entry->name)) {
            entry->name =
                format_string(context, "%s_%llx", entry->name, (unsigned long long)entry->address);
        }
        index_add(context, &taken, entry->name, 0);
    }
}

static void add_game_name(Context *context, Map *map, Index *listed, MapEntry entry) {
    entry.kind = "game";
    if (!index_find(*listed, entry.name)) {
        index_add(context, listed, entry.name, 0);
        APPEND(context, *map, entry);
    }
}

// A site's name is that of the function which it leads to.
static void add_game_names(Context *context, Map *map, Index *listed, const Build *build,
                           const Places *places) {
    for (EACH(const Symbol, symbol, places->symbols)) {
        if (symbol->kind == SYMBOL_PLAIN || symbol->kind == SYMBOL_GLOBAL) {
            add_game_name(
                context, map, listed,
                (MapEntry){.name = symbol->name, .address = symbol->value, .size = symbol->size});
        }
    }
    for (EACH(const Site, site, places->sites)) {
        add_game_name(context, map, listed,
                      (MapEntry){.name = site->name, .address = site_destination(build, site)});
    }
}

Map make_map(Context *context, const Program *program) {
    uint64_t base = program->build->base;
    Map map = {0};
    for (const Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (chunk->kind != CHUNK_UNWIND) {
            add_chunk_entries(context, &map, chunk, base);
        }
    }
    for (EACH(const Reserved, reserved, program->reserved)) {
        const Symbol *symbol = reserved->symbol;
        APPEND(context, map,
               (MapEntry){.name = symbol->name,
                          .address = symbol->value,
                          .size = symbol->size,
                          .kind = "variable",
                          .patch = reserved->owner ? reserved->owner->name : NULL});
    }
    for (EACH(const PeImport, import, program->imports)) {
        const char *name = format_string(context, "__imp_%s", import->name);
        APPEND(context, map,
               (MapEntry){.name = name,
                          .address = base + import->slot,
                          .size = is_x64(program->build) ? 8 : 4,
                          .kind = "import",
                          .patch = NULL});
    }
    SORT(context, map, lies_earlier);
    // These come last, so that a patch's name is the one that stays as it is.
    Index listed = {0};
    add_game_names(context, &map, &listed, program->build, program->plan->places);
    for (EACH(const Member, member, program->plan->members)) {
        const Places *added = added_places(member->patch, program->build);
        if (added) {
            add_game_names(context, &map, &listed, program->build, added);
        }
    }
    make_names_unique(context, map);
    SORT(context, map, lies_earlier);
    return map;
}
