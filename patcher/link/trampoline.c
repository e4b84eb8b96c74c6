// Copies instructions, and gives every distance in them its old target. A short one grows first.
#include "patcher/link/trampoline.h"

#include "patcher/link/flow.h"

static bool is_padding(Bytes code) {
    for (size_t i = 0; i < code.size; i++) {
        if (code.data[i] != OP_NOP && code.data[i] != OP_BREAK) {
            return false;
        }
    }
    return true;
}

bool starts_instruction(Bytes code, uint64_t offset, bool is_x64) {
    size_t at = 0;
    for (size_t size = 1; size && at < offset; at += size) {
        size = instruction_at(bytes_from(code, at), is_x64).size;
    }
    return at == offset;
}

// Its first byte does not count: a jump there finds the site's own jump.
static bool leads_within(const Visit *visit, Bytes code) {
    uint64_t target = visit_target(visit);
    return visit->instruction.distance_size && target > 0 && target < code.size;
}

static const char *instruction_fault(Bytes code, Visit visit, bool is_x64) {
    Instruction next = visit.instruction;
    if (next.kind == INSTRUCTION_UNKNOWN) {
        return "patcher does not know an instruction here, so it cannot move it. "
               "Choose other instructions, or wrap the calls to this function instead";
    }
    if (!bytes_has(code, visit.at, next.size)) {
        return "these bytes end within an instruction. Add the rest of it";
    }
    if (!runs_on(next) && !is_padding(bytes_from(code, visit.at + next.size))) {
        return "these bytes run past a return or jump, into code that is reached another way. "
               "Choose other instructions, or wrap the calls to this function instead";
    }
    bool finds_itself = next.kind == INSTRUCTION_CALL && next.distance == 0;
    if (finds_itself ||
        (leads_within(&visit, code) &&
         (next.is_rip_relative || !starts_instruction(code, visit_target(&visit), is_x64)))) {
        return "an instruction here uses the address of these bytes, so it cannot be moved. Choose "
               "other instructions";
    }
    return NULL;
}

const char *move_fault(Bytes code, bool is_x64) {
    if (code.size < JUMP_SIZE) {
        return "an entry or probe site must be 5 or more bytes of whole instructions";
    }
    const char *fault = NULL;
    for (size_t at = 0; !fault && at < code.size;) {
        Visit visit = {at, instruction_at(bytes_from(code, at), is_x64)};
        fault = instruction_fault(code, visit, is_x64);
        at += visit.instruction.size;
    }
    return fault;
}

uint32_t moved_offset(const Chunk *trampoline, uint32_t offset) {
    const PeMove *move = trampoline->moves.items;
    while (move + 1 < trampoline->moves.items + trampoline->moves.count && move[1].from <= offset) {
        move++;
    }
    return move->to + (offset - move->from);
}

typedef struct {
    Program *program;
    Chunk *chunk;
    Buffer code;
} Mover;

static void put_distance(Mover *mover, Target target) {
    add_fixup(mover->program, mover->chunk,
              (Fixup){.at = (uint32_t)mover->code.size, .kind = FIXUP_RELATIVE, .target = target});
    buffer_put_number(&mover->code, 0, 4);
}

static void put_near_opcode(Buffer *code, uint8_t short_opcode) {
    enum { OP_BRANCH_SHORT = 0x70, OP_BRANCH = 0x800f };
    if ((short_opcode & 0xf0) == OP_BRANCH_SHORT) {
        buffer_put_number(code, OP_BRANCH | (short_opcode & 15u) << 8, 2);
        return;
    }
    // `loop` and `jecxz` are always short. They hop over a jump that skips a near one.
    if (short_opcode != OP_JUMP_SHORT) {
        buffer_put(code, bytes_of((uint8_t[]){short_opcode, 2, OP_JUMP_SHORT, JUMP_SIZE}, 4));
    }
    buffer_put_number(code, OP_JUMP, 1);
}

// Windows takes a jump out of a function for the end of its epilogue, and would unwind wrongly if
// it saw one ahead of where a call returns.
static void end_call(Mover *mover) {
    if (is_x64(mover->program->build)) {
        buffer_put_number(&mover->code, OP_NOP, 1);
    }
}

static void put_instruction(Mover *mover, Visit visit) {
    const Site *site = mover->chunk->site;
    Instruction instruction = visit.instruction;
    Bytes bytes = bytes_slice(site->expected, visit.at, instruction.size);
    Bytes immediate = bytes_from(bytes, instruction.distance_at + instruction.distance_size);
    if (!instruction.distance_size) {
        buffer_put(&mover->code, bytes);
        return;
    }
    if (instruction.distance_size == 1) {
        size_t opcode_at = instruction.distance_at - 1;
        buffer_put(&mover->code, bytes_limit(bytes, opcode_at));
        put_near_opcode(&mover->code, bytes_u8(bytes, opcode_at));
    } else {
        buffer_put(&mover->code, bytes_limit(bytes, instruction.distance_at));
    }
    // A target within the site is an offset there, until all have moved.
    Target within = {.chunk = mover->chunk, .offset = visit_target(&visit)};
    Target outside = {.offset = site->address + visit_target(&visit) - immediate.size};
    put_distance(mover, leads_within(&visit, site->expected) ? within : outside);
    buffer_put(&mover->code, immediate);
}

Chunk *add_trampoline(Program *program, const Site *site, Chunk *first, const char *owner) {
    Chunk *chunk = add_chunk(program, stub_for(program, "trampoline for", site->name, owner));
    if (!chunk) {
        return NULL;
    }
    chunk->site = site;
    Mover mover = {.program = program, .chunk = chunk, .code = {.context = program->context}};
    if (first) {
        buffer_put_number(&mover.code, OP_CALL, 1);
        put_distance(&mover, (Target){.chunk = first});
        end_call(&mover);
    }
    for (size_t at = 0; at < site->expected.size;) {
        Visit visit = {at, instruction_at(bytes_from(site->expected, at), is_x64(program->build))};
        APPEND(program->context, chunk->moves, (PeMove){(uint32_t)at, (uint32_t)mover.code.size});
        put_instruction(&mover, visit);
        if (visit.instruction.is_call) {
            end_call(&mover);
        }
        at += visit.instruction.size;
    }
    APPEND(program->context, chunk->moves,
           (PeMove){(uint32_t)site->expected.size, (uint32_t)mover.code.size});
    buffer_put_number(&mover.code, OP_JUMP, 1);
    put_distance(&mover, (Target){.offset = site->address + site->expected.size});
    if (failed(program->context)) {
        return NULL;
    }
    for (EACH(Fixup, fixup, chunk->fixups)) {
        if (fixup->target.chunk == chunk) {
            fixup->target.offset = moved_offset(chunk, (uint32_t)fixup->target.offset);
        }
    }
    chunk->contents = buffer_bytes(&mover.code);
    chunk->size = (uint32_t)mover.code.size;
    return chunk;
}
