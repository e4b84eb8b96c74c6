// Decodes and rewrites the x86 and x64 instructions at sites.
#include "patcher/link/sites.h"

#include "patcher/link/instruction.h"
#include "patcher/link/trampoline.h"
#include "pe/base/buffer.h"

FixupKind pointer_kind(const Build *build) {
    return is_x64(build) ? FIXUP_ABSOLUTE_64 : FIXUP_ABSOLUTE_32;
}

// How an instruction addresses memory.
static FixupKind operand_kind(const Build *build) {
    return is_x64(build) ? FIXUP_RELATIVE : FIXUP_ABSOLUTE_32;
}

bool site_moves_code(const Site *site) {
    return site->kind == SITE_ENTRY || site->kind == SITE_PROBE;
}

static bool leads_elsewhere(const Site *site) {
    return !site_moves_code(site) && site->kind != SITE_BYTES;
}

// A site that leads elsewhere ends in the field that says where.
static FixupKind field_kind(const Build *build, const Site *site) {
    if (site->kind == SITE_POINTER) {
        return pointer_kind(build);
    }
    return site->kind == SITE_INDIRECT ? operand_kind(build) : FIXUP_RELATIVE;
}

static uint64_t destination(const Build *build, const Site *site) {
    FixupKind kind = field_kind(build, site);
    Bytes bytes = site->expected;
    uint64_t field = bytes_number(bytes, bytes.size - fixup_size(kind), fixup_size(kind));
    uint64_t distance = (field ^ 0x80000000u) - 0x80000000u;
    return kind == FIXUP_RELATIVE ? site->address + bytes.size + distance : field;
}

uint64_t site_destination(const Build *build, const Site *site) {
    return leads_elsewhere(site) ? destination(build, site) : site->address;
}

const char *site_fault(const Build *build, const Site *site) {
    size_t size = site->expected.size;
    uint8_t op = bytes_u8(site->expected, 0);
    if (site->kind == SITE_BYTES) {
        return NULL;
    }
    if (site_moves_code(site)) {
        return move_fault(site->expected, is_x64(build));
    }
    if (site->kind == SITE_CALL && (size != JUMP_SIZE || (op != OP_CALL && op != OP_JUMP))) {
        return "a call site must be 5 bytes that start with e8 or e9";
    }
    bool has_right_size =
        site->kind == SITE_POINTER ? size == fixup_size(pointer_kind(build)) : size >= 5;
    if (!has_right_size) {
        return "these bytes have the wrong length. A pointer site must be one address, and a "
               "relative or indirect site must be a whole instruction";
    }
    if (destination(build, site) - build->base > INT32_MAX) {
        return "these bytes lead outside the image. Check the site's kind and address";
    }
    return NULL;
}

bool sites_agree(const Build *build, const Site *a, const Site *b) {
    if (!leads_elsewhere(a) || !leads_elsewhere(b)) {
        return same_site(a, b) || (a->kind == b->kind && a->kind != SITE_ENTRY);
    }
    return (a->kind == SITE_INDIRECT) == (b->kind == SITE_INDIRECT) &&
           destination(build, a) == destination(build, b);
}

// Makes a chunk of `code` and a last field that holds `target`.
static Chunk *add_stub(Program *program, Chunk chunk, Buffer code, FixupKind kind, Target target) {
    chunk.contents = buffer_bytes(&code);
    chunk.size = (uint32_t)code.size + fixup_size(kind);
    Chunk *stub = add_chunk(program, chunk);
    add_fixup(program, stub, (Fixup){.at = (uint32_t)code.size, .kind = kind, .target = target});
    return stub;
}

Target jump_through(Program *program, Target slot, const char *name, const char *owner) {
    Buffer code = {.context = program->context};
    buffer_put_number(&code, OP_JUMP_THROUGH, 2);
    Chunk chunk = stub_for(program, "jump to", name, owner);
    return (Target){.chunk = add_stub(program, chunk, code, operand_kind(program->build), slot)};
}

Target site_original(Program *program, const Site *site, bool redirected, const char *owner) {
    if (!leads_elsewhere(site)) {
        return redirected ? (Target){.chunk = add_trampoline(program, site, NULL, owner)}
                          : (Target){.offset = site->address};
    }
    Target target = {.offset = destination(program->build, site)};
    return site->kind == SITE_INDIRECT ? jump_through(program, target, site->name, owner) : target;
}

Target pointer_to(Program *program, Target target, const char *name, const char *owner) {
    FixupKind kind = pointer_kind(program->build);
    Chunk chunk = stub_for(program, "pointer for", name, owner);
    chunk.alignment = fixup_size(kind);
    return (Target){.chunk = add_stub(program, chunk, (Buffer){0}, kind, target)};
}

bool site_redirect(Program *program, const Site *site, Target wrapper, const char *owner) {
    Chunk chunk = stub_for(program, "wrap", site->name, owner);
    chunk.kind = CHUNK_SITE;
    chunk.site = site;
    chunk.size = (uint32_t)site->expected.size;
    chunk.contents = site->expected;
    FixupKind kind = field_kind(program->build, site);
    Fixup fixup = {.at = chunk.size - fixup_size(kind), .kind = kind, .target = wrapper};
    if (site_moves_code(site)) {
        Buffer code = {.context = program->context};
        for (size_t i = 0; i < chunk.size; i++) {
            buffer_put_number(&code, i ? OP_BREAK : OP_JUMP, 1);
        }
        chunk.contents = buffer_bytes(&code);
        fixup.at = 1;
    } else if (site->kind == SITE_INDIRECT) {
        fixup.target = pointer_to(program, wrapper, site->name, owner);
    }
    return add_fixup(program, add_chunk(program, chunk), fixup);
}

bool is_call_operand(Bytes code, uint32_t at) {
    return bytes_u8(code, at - 1) == OP_CALL || bytes_u16(code, at - 2) == OP_CALL_THROUGH;
}

bool site_yields_pointer(const Site *site) {
    uint16_t op = bytes_u16(site->expected, site->expected.size - 6);
    return site->kind == SITE_POINTER || site->kind == SITE_RELATIVE ||
           (site->kind == SITE_INDIRECT && op != OP_CALL_THROUGH && op != OP_JUMP_THROUGH);
}

bool is_jump_operand(Bytes code, uint32_t at) {
    enum { OP_BRANCH = 0x800f, ANY_CONDITION = 0xf0ff };
    return bytes_u8(code, at - 1) == OP_JUMP ||
           (bytes_u16(code, at - 2) & ANY_CONDITION) == OP_BRANCH;
}
