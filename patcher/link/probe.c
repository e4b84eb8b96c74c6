// Writes a probe's caller. The code is the same for both processors, but for prefixes on x64.
#include "patcher/link/probe.h"

#include "patcher/link/instruction.h"

#define CODE(string) bytes_of(string, sizeof(string) - 1)

enum { OP_PUSH = 0x50, OP_POP = 0x58, OP_PUSH_FLAGS = 0x9c, OP_POP_FLAGS = 0x9d, OP_RETURN = 0xc3 };
enum { REX_HIGH_REGISTER = 0x41, REX_64_BITS = 0x48 };
enum { BX = 3, SP = 4, BP = 5 }; // Registers, by their numbers.

typedef struct {
    bool is_x64;
    unsigned registers;
    Buffer code;
    uint8_t steps[2 * 18]; // For unwinding, filled from the end.
    size_t first_step;
} Caller;

// An instruction on whole registers.
static void put_wide(Caller *caller, Bytes instruction) {
    if (caller->is_x64) {
        buffer_put_number(&caller->code, REX_64_BITS, 1);
    }
    buffer_put(&caller->code, instruction);
}

static void put_on_register(Caller *caller, unsigned opcode, unsigned number) {
    if (number > 7) {
        buffer_put_number(&caller->code, REX_HIGH_REGISTER, 1);
    }
    buffer_put_number(&caller->code, opcode + number % 8, 1);
}

static void note_step(Caller *caller, unsigned operation, unsigned operand) {
    caller->steps[--caller->first_step] = (uint8_t)(operation | operand << 4);
    caller->steps[--caller->first_step] = (uint8_t)caller->code.size;
}

// Leaves the address of the saved registers in bx, which every wrapper keeps.
static void put_saving(Caller *caller) {
    uint8_t width = caller->is_x64 ? 8 : 4;
    for (unsigned left = caller->registers; left > 0; left--) {
        unsigned number = left - 1;
        put_on_register(caller, OP_PUSH, number);
        if (number == SP) {
            note_step(caller, PE_UNWIND_ALLOCATE_SMALL, 0);
        } else {
            note_step(caller, PE_UNWIND_PUSH, number);
        }
    }
    buffer_put_number(&caller->code, OP_PUSH_FLAGS, 1);
    note_step(caller, PE_UNWIND_ALLOCATE_SMALL, 0);
    put_wide(caller, CODE("\x89\xe3")); // mov bx, sp
    note_step(caller, PE_UNWIND_SET_FRAME, 0);
    // The stack pointer was pushed after the return address and the higher registers.
    put_wide(caller, bytes_of((uint8_t[]){0x83, 0x43, (uint8_t)(width * (1 + SP)),
                                          (uint8_t)(width * (caller->registers - SP))},
                              4));                   // add [bx+N], N
    put_wide(caller, CODE("\x81\xec\x20\x02\0\0"));  // sub sp, 32 + 512
    put_wide(caller, CODE("\x83\xe4\xf0"));          // and sp, -16
    put_wide(caller, CODE("\x0f\xae\x44\x24\x20"));  // fxsave [sp+32]
    buffer_put(&caller->code, CODE("\x0f\x77\xfc")); // emms; cld: C expects both
}

static void put_loading(Caller *caller) {
    put_wide(caller, CODE("\x0f\xae\x4c\x24\x20")); // fxrstor [sp+32]
    put_wide(caller, CODE("\x89\xdc"));             // mov sp, bx
    buffer_put_number(&caller->code, OP_POP_FLAGS, 1);
    for (unsigned number = 0; number < caller->registers; number++) {
        put_on_register(caller, OP_POP, number == SP ? BP : number);
    }
    buffer_put_number(&caller->code, OP_RETURN, 1);
}

Chunk *add_probe_caller(Program *program, const Site *site, Targets wrappers, const char *owner) {
    bool wide = is_x64(program->build);
    Caller caller = {
        .is_x64 = wide,
        .registers = wide ? 16 : 8,
        .code = {.context = program->context},
        .first_step = sizeof caller.steps,
    };
    Chunk *chunk = add_chunk(program, stub_for(program, "probe", site->name, owner));
    put_saving(&caller);
    for (EACH(const Target, wrapper, wrappers)) {
        if (wide) {
            put_wide(&caller, CODE("\x89\xd9")); // mov cx, bx
        } else {
            put_wide(&caller, CODE("\x89\xe6\x89\x1c\x24")); // mov si, sp; mov [sp], bx
        }
        buffer_put_number(&caller.code, OP_CALL, 1);
        add_fixup(
            program, chunk,
            (Fixup){.at = (uint32_t)caller.code.size, .kind = FIXUP_RELATIVE, .target = *wrapper});
        buffer_put_number(&caller.code, 0, 4);
        if (!wide) {
            buffer_put(&caller.code, CODE("\x89\xf4")); // mov sp, si
        }
    }
    put_loading(&caller);
    if (failed(program->context)) {
        return NULL;
    }
    chunk->contents = buffer_bytes(&caller.code);
    chunk->size = (uint32_t)caller.code.size;
    if (wide) {
        Buffer data = {.context = program->context};
        pe_put_unwind_data(&data, caller.steps[0], bytes_of(caller.steps, sizeof caller.steps), BX);
        add_unwind_data(program, chunk, buffer_bytes(&data));
    }
    return chunk;
}
