// Makes a chunk of each site that is written.
#include "patcher/link/writes.h"

#include "patcher/link/chains.h"
#include "patcher/link/instruction.h"

static Bytes filled(Context *context, const Step *step, size_t size) {
    Buffer bytes = {.context = context};
    buffer_put(&bytes, step->bytes);
    for (size_t i = step->bytes.size; step->fill != FILL_NOTHING && i < size; i++) {
        buffer_put_number(&bytes, step->fill == FILL_NOPS ? OP_NOP : 0, 1);
    }
    return buffer_bytes(&bytes);
}

void take_write(Names *names, const Member *member, const Step *step) {
    Program *program = names->program;
    Name *name = names_find_edited(names, member, step);
    if (!name) {
        return;
    }
    const char *purpose = format_string(program->context, "write %s", step->name);
    sort_sites(program->context, name);
    for (size_t i = 0; i < name->sites.count; i++) {
        const Site *site = name->sites.items[i];
        Bytes bytes = filled(program->context, step, site->expected.size);
        if (site->expected.size != bytes.size) {
            fail_at(program->context, step->place, "this site has %zu bytes on build %s, not %zu",
                    site->expected.size, program->build->name, bytes.size);
        }
        add_chunk(program, (Chunk){.kind = CHUNK_SITE,
                                   .size = (uint32_t)bytes.size,
                                   .alignment = 1,
                                   .contents = bytes,
                                   .site = site,
                                   .writer = member,
                                   .owner = member->patch->name,
                                   .purpose = purpose});
    }
}

void check_left_out(Names *names, const Member *member) {
    Program *program = names->program;
    const Places *added = added_places(member->patch, program->build);
    for (EACH(const Step, step, member->left_out)) {
        if (!failed(program->context) && (!added || find_site(added, step->name))) {
            program->lacking = format_string(program->context, "a line for %s", step->name);
            fail_at(program->context, step->place,
                    "this line is for build %s, and there is none like it for build %s. Add one",
                    step->build, program->build->name);
        }
    }
}
