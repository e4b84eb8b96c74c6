// Finds the instructions of a function, by following its branches from its start.
#ifndef PATCHER_LINK_FLOW_H
#define PATCHER_LINK_FLOW_H

#include "patcher/link/instruction.h"
#include "pe/base/context.h"

typedef struct {
    size_t at;
    Instruction instruction;
} Visit;

typedef struct {
    LIST(Visit) visits; // In no particular order.
    bool is_whole;      // No path has met an unknown instruction.
} Flow;

// Calls are not followed, nor is a jump out of `code`.
Flow follow_function(Context *context, Bytes code, size_t start, bool is_x64);

// Where a call, branch or jump leads. It may be outside the code.
uint64_t visit_target(const Visit *visit);

#endif
