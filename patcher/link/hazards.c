// One function for each way in which a right-looking table can give a program that crashes.
#include "patcher/link/hazards.h"

#include "patcher/link/flow.h"
#include "patcher/link/sites.h"
#include "patcher/link/trampoline.h"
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
    if (found.size < site->expected.size && pe_section_at(image, rva)) {
        return fail_at(program->context, site->place,
                       "this is memory that starts as zero, and the file holds no bytes for it. "
                       "Name it with a 'symbol' line and set it from a payload, or change the "
                       "code that sets it");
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
                "this site is in the resources, which are at a different address in each language. "
                "Change them by id, with a 'string' or 'resource' line");
    }
}

// The code around a site, which starts at `start` in it.
typedef struct {
    const Site *site;
    Bytes code;
    size_t start;
} Surroundings;

static bool lies_within(const Surroundings *around, uint64_t offset) {
    return offset > around->start && offset < around->start + around->site->expected.size;
}

// The site's own branches move with it.
static void check_branch(const Program *program, const Surroundings *around, const Visit *visit) {
    if (visit->instruction.distance_size && !visit->instruction.is_rip_relative &&
        lies_within(around, visit_target(visit)) && visit->at != around->start &&
        !lies_within(around, visit->at)) {
        fail_at(program->context, around->site->place,
                "the instruction at 0x%08llx jumps into the middle of these bytes. Choose other "
                "instructions, or wrap the calls to this function instead",
                (unsigned long long)around->site->address - around->start + visit->at);
    }
}

// Where a probe's function starts is not known, so all the code around it is read in a row. That
// falls into step with the real instructions within a few of them.
static void sweep(Program *program, const Surroundings *around) {
    bool meets_site = false;
    for (size_t at = 0; at < around->code.size;) {
        Visit visit = {at, instruction_at(bytes_from(around->code, at), is_x64(program->build))};
        check_branch(program, around, &visit);
        meets_site |= at == around->start;
        at += visit.instruction.size ? visit.instruction.size : 1;
    }
    uint64_t first = around->site->address - around->start;
    for (size_t at = 0; !is_x64(program->build) && at < around->code.size; at++) {
        uint64_t held = bytes_u32(around->code, at) - first;
        if (lies_within(around, held) &&
            starts_instruction(around->site->expected, held - around->start, false)) {
            fail_at(program->context, around->site->place,
                    "0x%08llx holds an address in the middle of these bytes, as the table of a "
                    "switch does. Choose other instructions",
                    (unsigned long long)first + at);
        }
    }
    if (!meets_site) {
        add_note(program, format_string(program->context,
                                        "Site '%s' seems to start within an instruction. Check its "
                                        "address in a disassembler.",
                                        around->site->name));
    }
}

// The jump that replaces a site's instructions cannot be entered half-way.
static void check_branches(Program *program, const PeImage *image, const Site *site) {
    uint32_t rva = rva_of(program, site->address);
    const PeSection *section = pe_section_at(image, rva);
    uint32_t before = section ? rva - section->rva : 0;
    before = before < FUNCTION_REACH ? before : FUNCTION_REACH;
    Surroundings around = {
        .site = site,
        .code = bytes_limit(pe_bytes_at(image, rva - before), before + FUNCTION_REACH),
        .start = before,
    };
    Context scratch;
    context_open(&scratch, program->context->allocator);
    Flow flow = follow_function(&scratch, around.code, before, is_x64(program->build));
    for (EACH(const Visit, visit, flow.visits)) {
        check_branch(program, &around, visit);
    }
    if (site->kind == SITE_PROBE) {
        sweep(program, &around);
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
                "through this pointer. Use a site of kind 'entry' at the start of the function "
                "instead");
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
        if (chunk->kind == CHUNK_SITE) {
            check_not_in_resources(program, image, chunk->site);
            if (check_bytes(program, image, chunk->site) && site_moves_code(chunk->site) &&
                chunk->fixups.count) {
                check_branches(program, image, chunk->site);
            }
        }
        if (image->loader_flags & PE_LOADER_GUARDS_CALLS) {
            check_guard(program, chunk);
        }
    }
    if (pe_has_own_overlay(image)) {
        add_note(
            program,
            "The file has data after its last section. That data is kept, but it moves. A program "
            "that looks for it at a fixed offset, or from the end of the file, will not find it.");
    }
    return !failed(program->context);
}
