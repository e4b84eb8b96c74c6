// Walks every path through a function once.
#include "patcher/link/flow.h"

typedef struct {
    Context *context;
    Bytes code;
    bool is_x64;
    uint8_t *is_seen; // A bit for each byte of the code.
    LIST(size_t) waiting;
    size_t end; // Of the furthest instruction so far.
    bool has_switch;
    size_t searched; // How many visits have been searched for a case that follows them.
    Flow flow;
} Walk;

uint64_t visit_target(const Visit *visit) {
    return visit->at + visit->instruction.size + (uint64_t)visit->instruction.distance;
}

static void add_path(Walk *walk, uint64_t at) {
    uint8_t bit = (uint8_t)(1 << (at % 8));
    if (at < walk->code.size && !(walk->is_seen[at / 8] & bit)) {
        walk->is_seen[at / 8] |= bit;
        APPEND(walk->context, walk->waiting, (size_t)at);
    }
}

static void take_step(Walk *walk, size_t at) {
    Visit visit = {at, instruction_at(bytes_from(walk->code, at), walk->is_x64)};
    InstructionKind kind = visit.instruction.kind;
    size_t next = at + visit.instruction.size;
    if (kind == INSTRUCTION_UNKNOWN) {
        walk->flow.is_whole = false;
        return;
    }
    APPEND(walk->context, walk->flow.visits, visit);
    walk->end = next > walk->end ? next : walk->end;
    walk->has_switch |= kind == INSTRUCTION_SWITCH;
    if (kind == INSTRUCTION_BRANCH || kind == INSTRUCTION_JUMP) {
        add_path(walk, visit_target(&visit));
    }
    if (runs_on(visit.instruction)) {
        add_path(walk, next);
    }
}

// The cases of a switch are reached through a table. They lie after the switch itself, or after a
// return or jump within the function.
static void add_cases(Walk *walk) {
    for (; walk->searched < walk->flow.visits.count; walk->searched++) {
        const Visit *visit = &walk->flow.visits.items[walk->searched];
        size_t next = visit->at + visit->instruction.size;
        if (next < walk->end || visit->instruction.kind == INSTRUCTION_SWITCH) {
            add_path(walk, next);
        }
    }
}

Flow follow_function(Context *context, Bytes code, size_t start, bool is_x64) {
    Walk walk = {
        .context = context,
        .code = code,
        .is_x64 = is_x64,
        .is_seen = allocate(context, code.size / 8 + 1, 1),
        .flow.is_whole = true,
    };
    if (!walk.is_seen) {
        return walk.flow;
    }
    add_path(&walk, start);
    for (size_t i = 0; i < walk.waiting.count; i++) {
        take_step(&walk, walk.waiting.items[i]);
        if (i + 1 == walk.waiting.count && walk.has_switch) {
            add_cases(&walk);
        }
    }
    return walk.flow;
}
