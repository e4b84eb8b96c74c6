// Follows what a payload's code refers to, and makes a chunk of each section and stub that it
// reaches.
#ifndef PATCHER_LINK_REFERENCES_H
#define PATCHER_LINK_REFERENCES_H

#include "patcher/link/chains.h"

// A section that has a chunk, and whose own references are followed in their turn.
typedef struct {
    Unit *unit;
    const ObjectSection *section;
    Chunk *chunk;
} Reached;

typedef struct {
    Context *context;
    Program *program;
    Names names;
    Chains chains;
    LIST(Reached) reached;
    Index imports;      // Those of the program, by function.
    LIST(Target) jumps; // For each of them, the stub that jumps through its slot, if there is one.
    Index reserved;     // Those of the program, by name.
} Resolver;

// The function that a `wrap`, `hook` or `supply` line names, or NULL after an error.
const Name *find_function(Resolver *resolver, const Member *member, const Step *step);
bool is_probe(const Name *name);

// Where a payload's function or variable will be. `name` may be NULL after an error.
Target reach_name(Resolver *resolver, const Name *name);
// The program's entry for a reserved global, or NULL after an error.
Reserved *use_reserved(Resolver *resolver, const Name *name);

// Follows the references of all that has been reached so far, and of all that those reach.
bool follow_references(Resolver *resolver);

#endif
