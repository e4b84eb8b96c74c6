// One function for each way in which a right-looking table can give a program that crashes.
#include "patcher/link/hazards.h"

#include "patcher/link/flow.h"
#include "patcher/link/sites.h"
#include "pe/debug.h"

// How far on either side of its start a function is followed.
enum { FUNCTION_REACH = 32 << 10 };

static void check_addresses(const Program *program, const PeImage *image) {
    for (size_t i = 0; i < program->addresses.count; i++) {
        const Symbol *symbol = program->addresses.items[i];
        if (rva_of(program, symbol->value) + symbol->size > image->image_size) {
            fail_at(program->context, symbol->place,
                    "this lies past the end of the image, at 0x%08llx. Check the address",
                    (unsigned long long)image->base + image->image_size);
        }
    }
}

static bool check_bytes(const Program *program, const PeImage *image, const Site *site) {
    uint32_t rva = rva_of(program, site->address);
    Bytes found = bytes_limit(pe_bytes_at(image, rva), site->expected.size);
    if (bytes_equal(found, site->expected)) {
        return true;
    }
    char hex[128];
    Text text = text_in(hex, sizeof hex);
    text_put_hex(&text, found, " ");
    return fail_at(program->context, site->place, "the file has other bytes at this address: %s",
                   found.size ? hex : "none");
}

static void check_not_in_resources(const Program *program, const PeImage *image, const Site *site) {
    const PeSection *resources = pe_section_of(image, PE_RESOURCES);
    if (resources && resources == pe_section_at(image, rva_of(program, site->address))) {
        fail_at(program->context, site->place,
                "this site is in the resources, which lie elsewhere in each language. To change a "
                "title or a menu, call Win32 from a payload");
    }
}

// The jump that replaces an entry site's instructions cannot be entered half-way.
static void check_branches(Program *program, const PeImage *image, const Site *site) {
    uint32_t rva = rva_of(program, site->address);
    const PeSection *section = pe_section_at(image, rva);
    uint32_t before = section ? rva - section->rva : 0;
    before = before < FUNCTION_REACH ? before : FUNCTION_REACH;
    Bytes code = bytes_limit(pe_bytes_at(image, rva - before), before + FUNCTION_REACH);
    Context scratch;
    context_open(&scratch, program->context->allocator);
    Flow flow = follow_function(&scratch, code, before, image->machine == PE_MACHINE_X64);
    for (EACH(const Visit, visit, flow.visits)) {
        uint64_t target = visit_target(visit);
        if (visit->instruction.distance_size && !visit->instruction.is_rip_relative &&
            target > before && target < before + site->expected.size) {
            fail_at(program->context, site->place,
                    "the instruction at 0x%08llx jumps into the middle of these bytes. Make sites "
                    "of the function's calls instead",
                    (unsigned long long)site->address - before + visit->at);
        }
    }
    if (failed(&scratch)) {
        fail_again(program->context, scratch.status, scratch.message);
    } else if (!flow.is_whole) {
        add_note(program, format_string(program->context,
                                        "The function at site '%s' has an instruction that patcher "
                                        "does not know. Check that nothing jumps into the site.",
                                        site->name));
    }
    context_close(&scratch);
}

// With Control Flow Guard, Windows ends a program that calls through a pointer to any function that
// is not in its table.
static void check_guard(Program *program, const Chunk *chunk) {
    if (chunk->kind == CHUNK_SITE && chunk->fixups.count && site_yields_pointer(chunk->site)) {
        fail_at(program->context, chunk->site->place,
                "this program has Control Flow Guard, and would end when it called a wrapper "
                "through this pointer. Make an entry site of the function instead");
    }
    for (EACH(const Fixup, fixup, chunk->fixups)) {
        bool is_direct =
            fixup->kind == FIXUP_RVA ||
            (fixup->kind == FIXUP_RELATIVE && (is_call_operand(chunk->contents, fixup->at) ||
                                               is_jump_operand(chunk->contents, fixup->at)));
        bool is_payloads = chunk->is_function || chunk->kind == CHUNK_DATA;
        if (is_payloads && !is_direct && fixup->target.chunk && fixup->target.chunk->is_function) {
            add_note(program, "This program has Control Flow Guard, and a payload takes the "
                              "address of its own function. Windows ends the program if it, or a "
                              "DLL, calls that address.");
        }
    }
}

bool check_hazards(Program *program, const PeImage *image) {
    check_addresses(program, image);
    for (const Chunk *chunk = program->first; chunk && !failed(program->context);
         chunk = chunk->next) {
        if (chunk->kind == CHUNK_SITE && check_bytes(program, image, chunk->site)) {
            check_not_in_resources(program, image, chunk->site);
            if (chunk->site->kind == SITE_ENTRY && chunk->fixups.count) {
                check_branches(program, image, chunk->site);
            }
        }
        if (image->loader_flags & PE_LOADER_GUARDS_CALLS) {
            check_guard(program, chunk);
        }
    }
    if (pe_has_own_overlay(image)) {
        add_note(program, "The file has data after its last section. That is kept, but a program "
                          "that seeks it from the end of the file, or at a fixed offset, will "
                          "miss it.");
    }
    return !failed(program->context);
}
