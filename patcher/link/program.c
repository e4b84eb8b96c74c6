// Builds up a program's list of chunks.
#include "patcher/link/program.h"

Chunk *add_chunk(Program *program, Chunk chunk) {
    Chunk *added = allocate_raw(program->context, sizeof chunk);
    if (added) {
        *added = chunk;
        if (program->last) {
            program->last->next = added;
        } else {
            program->first = added;
        }
        program->last = added;
    }
    return added;
}

bool add_fixup(Program *program, Chunk *chunk, Fixup fixup) {
    return chunk && APPEND(program->context, chunk->fixups, fixup);
}

Chunk *add_fact(Program *program, const char *name, Bytes contents, const char *owner) {
    Chunk *fact = add_chunk(program, (Chunk){.kind = CHUNK_CODE,
                                             .size = (uint32_t)contents.size,
                                             .alignment = 4,
                                             .contents = contents,
                                             .owner = owner,
                                             .purpose = name});
    APPEND(program->context, program->facts, fact);
    return fact;
}

Chunk *find_fact(const Program *program, const char *name) {
    for (size_t i = 0; i < program->facts.count; i++) {
        if (strings_equal(program->facts.items[i]->purpose, name)) {
            return program->facts.items[i];
        }
    }
    return NULL;
}

const Source *find_named_file(const Program *program, const Patch *patch, const Step *step) {
    const char *path = path_beside(program->context, step, "", step->target);
    const Source *file = find_source(program->plan->catalog, path, patch->is_built_in);
    if (!file) {
        fail_at(program->context, step->place,
                "there is no such file within the mod. Put the file itself beside this table, and "
                "not a link to it");
    }
    return file;
}

void add_note(Program *program, const char *note) {
    if (!index_find(program->noted, note)) {
        index_add(program->context, &program->noted, note, 0);
        APPEND(program->context, program->notes, note);
    }
}

Chunk stub_for(Program *program, const char *role, const char *name, const char *owner) {
    const char *purpose = format_string(program->context, "%s %s", role, name);
    return (Chunk){.kind = CHUNK_CODE, .alignment = 1, .owner = owner, .purpose = purpose};
}

void add_unwind_data(Program *program, Chunk *code, Bytes data) {
    Chunk chunk = stub_for(program, "unwind data of", code->purpose, code->owner);
    chunk.alignment = 4;
    chunk.contents = data;
    chunk.size = (uint32_t)data.size;
    const Target fields[] = {{.chunk = code},
                             {.chunk = code, .offset = code->size},
                             {.chunk = add_chunk(program, chunk)}};
    Chunk *entry = add_chunk(
        program,
        (Chunk){.kind = CHUNK_UNWIND, .size = PE_UNWIND_ENTRY_SIZE, .purpose = chunk.purpose});
    for (uint32_t i = 0; i < COUNT_OF(fields); i++) {
        add_fixup(program, entry, (Fixup){.at = 4 * i, .kind = FIXUP_RVA, .target = fields[i]});
    }
}
