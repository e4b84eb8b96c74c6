// Checks free space against the file, and shares it out.
#include "patcher/link/place.h"

// Code must be in the file to be written; data may lie in the part of a page that the loader
// zeroes.
static bool check_free(const Program *program, const PeImage *image, Cave cave) {
    uint32_t rva = rva_of(program, cave.address);
    const PeSection *section = pe_section_at(image, rva);
    Bytes stored = bytes_limit(pe_bytes_at(image, rva), cave.size);
    uint32_t flag = cave.is_code ? PE_SECTION_EXECUTE : PE_SECTION_WRITE;
    if (!section || !(section->flags & flag) || rva + cave.size > pe_section_end(image, section) ||
        (cave.is_code && stored.size < cave.size)) {
        return fail_at(program->context, cave.place, "this does not lie within one %s section",
                       cave.is_code ? "executable" : "writable");
    }
    if (!bytes_are_zero(stored)) {
        return fail_at(program->context, cave.place,
                       "this is not free: the file has non-zero bytes there");
    }
    return true;
}

// A patch that was made from a hand edit may write into a cave. The rest starts after that.
static uint64_t first_free(const Program *program, uint64_t start, uint64_t end) {
    for (const Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (chunk->kind == CHUNK_SITE && chunk->rva < end && chunk->rva + chunk->size > start) {
            start = chunk->rva + chunk->size;
        }
    }
    return start;
}

static void fill_cave(Program *program, PeEdit *edit, const Cave *cave) {
    uint64_t end = (uint64_t)rva_of(program, cave->address) + cave->size;
    uint64_t next = first_free(program, end - cave->size, end);
    for (Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (chunk->rva || chunk->kind != (cave->is_code ? CHUNK_CODE : CHUNK_ZERO)) {
            continue;
        }
        uint64_t start = align_up(next, chunk->alignment);
        if (start + chunk->size <= end) {
            chunk->rva = (uint32_t)start;
            next = start + chunk->size;
            pe_edit_cover(edit, chunk->rva, chunk->size);
        }
    }
}

// Places what the caves have left of one kind.
static void append_chunks(Program *program, PeEdit *edit, ChunkKind kind, PeArea area) {
    for (Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (!chunk->rva && chunk->kind == kind) {
            chunk->rva = pe_edit_reserve(edit, area, chunk->size, chunk->alignment);
        }
    }
}

bool place_chunks(Program *program, PeEdit *edit) {
    const PeImage *image = edit->original;
    for (Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (chunk->kind == CHUNK_SITE) {
            chunk->rva = rva_of(program, chunk->site->address);
            pe_edit_cover(edit, chunk->rva, chunk->size);
        }
    }
    for (EACH(const Reserved, reserved, program->reserved)) {
        const Symbol *symbol = reserved->symbol;
        Cave space = {.size = symbol->size, .address = symbol->value, .place = symbol->place};
        if (check_free(program, image, space)) {
            pe_edit_cover(edit, rva_of(program, symbol->value), symbol->size);
        }
    }
    for (EACH(const Cave, cave, program->plan->places->caves)) {
        if (check_free(program, image, *cave)) {
            fill_cave(program, edit, cave);
        }
    }
    append_chunks(program, edit, CHUNK_DATA, PE_AREA_VARIABLES);
    append_chunks(program, edit, CHUNK_ZERO, PE_AREA_ZEROS);
    append_chunks(program, edit, CHUNK_CODE, PE_AREA_CODE);
    return !failed(program->context);
}
