// Where instructions start is not known, so every offset is tried. A chance match would need four
// bytes to be right.
#include "patcher/author/touched.h"

#include "patcher/link/instruction.h"
#include "patcher/link/sites.h"
#include "pe/imports.h"

typedef struct {
    Context *context;
    const Identity *original;
    Strings names;
} Search;

static void add(Search *search, const char *name) {
    if (!strings_hold(search->names, name)) {
        APPEND(search->context, search->names, name);
    }
}

static void add_symbols_at(Search *search, uint64_t address) {
    for (EACH(const Symbol, symbol, search->original->places.symbols)) {
        uint64_t offset = address - symbol->value;
        if (symbol->kind != SYMBOL_CONST && (!offset || offset < symbol->size)) {
            add(search,
                offset ? format_string(search->context, "%s+%u", symbol->name, (unsigned)offset)
                       : symbol->name);
        }
    }
}

static bool add_import_at(Search *search, uint64_t rva) {
    const PeImage *image = &search->original->image;
    PeDll dll;
    PeImport import;
    for (size_t i = 0; pe_dll(image, i, &dll); i++) {
        uint64_t offset = rva - dll.slots.rva;
        if (offset < dll.slots.size && offset % image->pointer_size == 0 &&
            pe_import(image, &dll, (size_t)offset / image->pointer_size, &import) && import.name) {
            add(search, import.name);
            return true;
        }
    }
    return false;
}

static void add_names_at(Search *search, uint64_t address) {
    const Identity *original = search->original;
    uint64_t rva = address - original->image.base;
    if (rva >= original->image.image_size || add_import_at(search, rva)) {
        return;
    }
    add_symbols_at(search, address);
    for (EACH(const Site, site, original->places.sites)) {
        if (site_destination(original->build, site) == address) {
            add(search, site->name);
        }
    }
}

Strings touched_names(Context *context, const Identity *original, uint32_t rva, Bytes bytes) {
    const PeImage *image = &original->image;
    uint64_t start = image->base + rva;
    Search search = {.context = context, .original = original};
    add_symbols_at(&search, start);
    for (size_t at = 0; at < bytes.size; at++) {
        Instruction instruction = instruction_at(bytes_from(bytes, at), is_x64(original->build));
        if (instruction.distance_size == 4 && bytes_has(bytes, at, instruction.size)) {
            add_names_at(&search, start + at + instruction.size + (uint64_t)instruction.distance);
        }
        add_names_at(&search, bytes_number(bytes, at, image->pointer_size));
    }
    for (EACH(const Site, site, original->places.sites)) {
        if (ranges_overlap(start, bytes.size, site->address, site->expected.size)) {
            add(&search, format_string(context, "site %s", site->name));
        }
    }
    return search.names;
}
