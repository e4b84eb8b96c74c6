// Builds up a program's list of chunks.
#include "patcher/link/program.h"

Chunk *add_chunk(Program *program, Chunk chunk) {
    Chunk *added = allocate_raw(program->context, sizeof chunk);
    if (added) {
        *added = chunk;
        *(program->last ? &program->last->next : &program->first) = added;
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
