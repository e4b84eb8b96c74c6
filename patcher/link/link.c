// Fills in the addresses of a placed program, and hands its bytes to the editor.
#include "patcher/link/link.h"

#include "patcher/link/hazards.h"
#include "patcher/link/place.h"
#include "patcher/link/replace.h"
#include "patcher/link/supply.h"
#include "patcher/link/trampoline.h"
#include "patcher/link/translations.h"
#include "pe/base/buffer.h"
#include "pe/import_edit.h"
#include "pe/relocations.h"
#include "pe/unwind.h"

typedef struct {
    Program *program;
    PeEdit *edit;
    PeRelocations old;
    PeRelocations added;
    Buffer unwind_entries;
} Linker;

static uint64_t address_of(const Program *program, Target target) {
    if (target.import) {
        return program->build->base + program->imports.items[target.import - 1].slot +
               target.offset;
    }
    return (target.chunk ? program->build->base + target.chunk->rva : 0) + target.offset;
}

static void apply_fixup(Linker *linker, const Chunk *chunk, const Fixup *fixup, uint8_t *bytes) {
    const Program *program = linker->program;
    PeRange field = {chunk->rva + fixup->at, fixup_size(fixup->kind)};
    uint64_t value = address_of(program, fixup->target);
    if (fixup->kind == FIXUP_RELATIVE) {
        value -= program->build->base + field.rva + field.size;
    } else if (fixup->kind == FIXUP_RVA) {
        value -= program->build->base;
    } else {
        APPEND(program->context, linker->added, field);
    }
    // On x86 addresses wrap around, as the compiler expects; on x64 they must really fit.
    if (program->build->machine == PE_MACHINE_X64 && field.size == 4 &&
        value + 0x80000000u > UINT32_MAX) {
        fail(program->context, STATUS_USAGE,
             "%s holds an address in 32 bits, which is too few for this program. Use RIP-relative "
             "addresses.",
             chunk->purpose);
    }
    store_number(bytes + fixup->at, value, field.size);
}

// The absolute addresses in a trampoline's instructions need relocating in their new place.
static void move_relocations(Linker *linker, const Chunk *trampoline) {
    const Site *site = trampoline->site;
    uint32_t start = (uint32_t)(site->address - linker->program->build->base);
    for (size_t i = pe_first_relocation(linker->old, start);
         i < linker->old.count && linker->old.items[i].rva - start < site->expected.size; i++) {
        PeRange range = linker->old.items[i];
        APPEND(
            linker->program->context, linker->added,
            (PeRange){trampoline->rva + moved_offset(trampoline, range.rva - start), range.size});
    }
}

static bool write_chunk(Linker *linker, const Chunk *chunk) {
    uint8_t *bytes = allocate(linker->program->context, 1, chunk->size);
    if (!bytes) {
        return false;
    }
    store_bytes(bytes, chunk->contents);
    for (EACH(const Fixup, fixup, chunk->fixups)) {
        apply_fixup(linker, chunk, fixup, bytes);
    }
    if (chunk->kind == CHUNK_UNWIND) {
        buffer_put(&linker->unwind_entries, bytes_of(bytes, chunk->size));
        return true;
    }
    if (chunk->moves.count) {
        move_relocations(linker, chunk);
    }
    return pe_edit_write(linker->edit, chunk->rva, bytes_of(bytes, chunk->size), chunk->owner,
                         chunk->purpose);
}

// A trampoline is entered with the stack of the function that it came from.
static bool describe_trampolines(Program *program, const PeImage *image) {
    for (Chunk *chunk = program->first; chunk && is_x64(program->build); chunk = chunk->next) {
        if (chunk->moves.count) {
            uint32_t rva = rva_of(program, chunk->site->address);
            add_unwind_data(program, chunk,
                            pe_unwind_data_of_copy(program->context, image, rva, chunk->moves));
        }
    }
    return !failed(program->context);
}

bool link_program(Program *program, PeEdit *edit) {
    Linker linker = {
        .program = program, .edit = edit, .unwind_entries = {.context = program->context}};
    if (!pe_read_relocations(program->context, edit->original, &linker.old) ||
        !check_hazards(program, edit->original) || !describe_trampolines(program, edit->original) ||
        !supply_imports(program, edit) ||
        !pe_provide_imports(edit, program->imports.items, program->imports.count) ||
        !place_chunks(program, edit)) {
        return false;
    }
    for (const Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (chunk->kind != CHUNK_ZERO && !write_chunk(&linker, chunk)) {
            return false;
        }
    }
    note_unseen_words(program, edit->original);
    return pe_add_unwind_entries(edit, buffer_bytes(&linker.unwind_entries)) &&
           pe_update_relocations(edit, linker.old, linker.added) &&
           replace_resources(program, edit) && !failed(program->context);
}
