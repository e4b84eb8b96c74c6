// Each import slot of a supplied DLL becomes a site that holds the address of a payload's function.
#include "patcher/link/supply.h"

#include "patcher/link/sites.h"

const Supply *find_supply(const Program *program, const char *dll, const char *function) {
    for (EACH(const Supply, supply, program->supplies)) {
        if (strings_alike(supply->step->dll, dll) && strings_equal(supply->step->name, function)) {
            return supply;
        }
    }
    return NULL;
}

static const Supply *first_supply_of(const Program *program, const char *dll) {
    for (EACH(const Supply, supply, program->supplies)) {
        if (strings_alike(supply->step->dll, dll)) {
            return supply;
        }
    }
    return NULL;
}

static void fill_slot(Program *program, const PeImage *image, uint32_t slot, const Supply *supply) {
    Site *site = allocate(program->context, 1, sizeof *site);
    if (!site) {
        return;
    }
    *site = (Site){
        .name = supply->step->name,
        .kind = SITE_BYTES,
        .address = image->base + slot,
        .expected = bytes_limit(pe_bytes_at(image, slot), image->pointer_size),
        .place = supply->step->place,
    };
    Chunk chunk = stub_for(program, "supply", site->name, supply->patch->name);
    chunk.kind = CHUNK_SITE;
    chunk.site = site;
    chunk.size = image->pointer_size;
    add_fixup(program, add_chunk(program, chunk),
              (Fixup){.kind = pointer_kind(program->build), .target = supply->function});
}

// `first` is the line at which a mistake is reported.
static void supply_dll(Program *program, const PeImage *image, const PeDll *dll,
                       const Supply *first) {
    Context *context = program->context;
    Strings missing = {0};
    PeImport import;
    for (size_t i = 0; pe_import(image, dll, i, &import); i++) {
        const char *name = import.name ? import.name : format_string(context, "%u", import.ordinal);
        const Supply *supply = find_supply(program, dll->name, name);
        if (supply) {
            fill_slot(program, image, import.slot, supply);
        } else {
            APPEND(context, missing, name);
        }
    }
    if (missing.count) {
        fail_at(context, first->step->place,
                "the game imports more from %s. Add a 'supply' line for each of: %s",
                first->step->dll, list_strings(context, missing));
    }
}

static void note_remaining_imports(Program *program) {
    for (EACH(const PeImport, import, program->imports)) {
        if (first_supply_of(program, import->dll)) {
            add_note(program, format_string(program->context,
                                            "A patch calls %s, which no patch supplies, so the "
                                            "game still needs %s.",
                                            import->name, import->dll));
        }
    }
}

bool supply_imports(Program *program, PeEdit *edit) {
    PeDll dll;
    for (size_t i = 0; program->supplies.count && pe_dll(edit->original, i, &dll); i++) {
        const Supply *first = first_supply_of(program, dll.name);
        if (first) {
            supply_dll(program, edit->original, &dll, first);
            APPEND(program->context, edit->dropped_dlls, dll.name);
        }
    }
    note_remaining_imports(program);
    return !failed(program->context);
}
