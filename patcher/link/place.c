// Checks free space against the file, and shares it out.
#include "patcher/link/place.h"

static uint32_t rva_of(const Program *program, uint64_t address) {
    return (uint32_t)(address - program->build->base);
}

static bool check_site(const Program *program, const PeImage *image, const Site *site) {
    Bytes found =
        bytes_limit(pe_bytes_at(image, rva_of(program, site->address)), site->expected.size);
    if (bytes_equal(found, site->expected)) {
        return true;
    }
    char hex[128];
    Text text = text_in(hex, sizeof hex);
    text_put_hex(&text, found, " ");
    return fail_at(program->context, site->place, "the file has other bytes at this address: %s",
                   found.size ? hex : "none");
}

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
    return bytes_are_zero(stored) || fail_at(program->context, cave.place,
                                             "this is not free: the file has non-zero bytes there");
}

// A mistyped address would otherwise show only as a crash in the game.
static void check_symbols(const Program *program, const PeImage *image) {
    for (EACH(const Symbol, symbol, program->build->symbols)) {
        bool is_address = symbol->kind != SYMBOL_CONST && symbol->kind != SYMBOL_RESERVED;
        if (is_address && rva_of(program, symbol->value) + symbol->size > image->image_size) {
            fail_at(program->context, symbol->place,
                    "this lies past the end of the image, at 0x%08llx. Check the address",
                    (unsigned long long)image->base + image->image_size);
        }
    }
}

static void fill_cave(Program *program, PeEdit *edit, const Cave *cave) {
    uint64_t next = rva_of(program, cave->address);
    uint64_t end = next + cave->size;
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

// Places what is left of one kind, `size` bytes into the next new section. Returns the new size.
static uint64_t append_chunks(Program *program, const PeEdit *edit, ChunkKind kind, uint64_t size) {
    for (Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (!chunk->rva && chunk->kind == kind) {
            size = align_up(size, chunk->alignment);
            chunk->rva = pe_edit_next_rva(edit) + (uint32_t)size;
            size += chunk->size;
        }
    }
    return size;
}

static bool add_sections(Program *program, PeEdit *edit) {
    uint64_t code = append_chunks(program, edit, CHUNK_CODE, 0);
    if (code && !pe_edit_add_section(edit, ".pcode", code, code,
                                     PE_SECTION_CODE | PE_SECTION_EXECUTE | PE_SECTION_READ)) {
        return false;
    }
    uint64_t stored = append_chunks(program, edit, CHUNK_DATA, 0);
    uint64_t size = append_chunks(program, edit, CHUNK_ZERO, stored);
    stored = edit->image.lacks_virtual_sizes ? size : stored;
    uint32_t contents = stored ? PE_SECTION_DATA : PE_SECTION_ZERO;
    return !size || pe_edit_add_section(edit, ".pvars", size, stored,
                                        contents | PE_SECTION_READ | PE_SECTION_WRITE);
}

bool place_chunks(Program *program, PeEdit *edit) {
    const PeImage *image = edit->original;
    check_symbols(program, image);
    for (Chunk *chunk = program->first; chunk; chunk = chunk->next) {
        if (chunk->kind == CHUNK_SITE && check_site(program, image, chunk->site)) {
            chunk->rva = rva_of(program, chunk->site->address);
            pe_edit_cover(edit, chunk->rva, chunk->size);
        }
    }
    for (EACH(const Symbol, symbol, program->reserved)) {
        if (check_free(program, image, (Cave){false, symbol->size, symbol->value, symbol->place})) {
            pe_edit_cover(edit, rva_of(program, symbol->value), symbol->size);
        }
    }
    for (EACH(const Cave, cave, program->build->caves)) {
        if (check_free(program, image, *cave)) {
            fill_cave(program, edit, cave);
        }
    }
    return !failed(program->context) && add_sections(program, edit);
}
