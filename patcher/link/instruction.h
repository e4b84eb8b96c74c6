// Measures x86 and x64 instructions, and says where each leads.
#ifndef PATCHER_LINK_INSTRUCTION_H
#define PATCHER_LINK_INSTRUCTION_H

#include "pe/base/bytes.h"

enum {
    OP_CALL = 0xe8,
    OP_JUMP = 0xe9,
    OP_JUMP_SHORT = 0xeb,
    OP_NOP = 0x90,
    OP_BREAK = 0xcc,
    JUMP_SIZE = 5
};
enum { OP_CALL_THROUGH = 0x15ff, OP_JUMP_THROUGH = 0x25ff };

typedef enum {
    INSTRUCTION_UNKNOWN,
    INSTRUCTION_PLAIN,
    INSTRUCTION_CALL, // This and the next two go by a distance.
    INSTRUCTION_BRANCH,
    INSTRUCTION_JUMP,
    INSTRUCTION_SWITCH, // A jump by a register or a table.
    INSTRUCTION_RETURN,
    INSTRUCTION_EXIT, // A jump through one fixed pointer, or a trap.
} InstructionKind;

typedef struct {
    InstructionKind kind;
    bool is_call;         // Of any sort.
    bool is_rip_relative; // It addresses memory by a distance, as only x64 can.
    size_t size;          // More than was given, if it is cut short.
    // Where it has a distance, which counts from its end.
    size_t distance_at;
    size_t distance_size;
    int64_t distance;
    uint32_t popped; // The bytes of arguments that a return takes off the stack.
} Instruction;

// The instruction that `code` starts with.
Instruction instruction_at(Bytes code, bool is_x64);
// Whether the processor may go on to the instruction after it.
bool runs_on(Instruction instruction);

#endif
