// Measures the x86 and x64 instructions that compilers put at the start of functions.
#ifndef PATCHER_LINK_INSTRUCTION_H
#define PATCHER_LINK_INSTRUCTION_H

#include "pe/base/bytes.h"

typedef enum {
    INSTRUCTION_UNKNOWN,
    INSTRUCTION_MOVABLE,
    INSTRUCTION_BRANCH,       // A jump or call by a distance.
    INSTRUCTION_RIP_RELATIVE, // It addresses memory by a distance, as only x64 can.
} InstructionKind;

typedef struct {
    InstructionKind kind;
    size_t size; // Of a movable one. More than was given, if it is cut short.
} Instruction;

// The instruction that `code` starts with.
Instruction instruction_at(Bytes code, bool is_x64);

#endif
