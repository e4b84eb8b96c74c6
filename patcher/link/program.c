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

void add_note(Program *program, const char *note) {
    if (!strings_hold(program->notes, note)) {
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
