// The objects that a plan's `payload` lines name.
#ifndef PATCHER_LINK_PAYLOADS_H
#define PATCHER_LINK_PAYLOADS_H

#include "patcher/link/annotations.h"
#include "patcher/link/object.h"
#include "patcher/link/program.h"

// An object. Two patches that name one file share it, and its variables.
typedef struct {
    const Member *member; // The first to name it, whose names it sees.
    const Step *step;     // That `payload` line.
    const Source *source;
    Object object;
    Annotations annotations;
    const char
        *stale_note; // NULL unless its source is known to have changed since it was compiled.
    Chunk **chunks;  // For each section, its chunk once something has reached it.
} Unit;

typedef struct {
    LIST(Unit *) units;
    Index paths;
} Payloads;

// NULL after an error.
Unit *load_payload(Program *program, Payloads *payloads, const Member *member, const Step *step);

static inline const ObjectSection *section_of(const Unit *unit, const ObjectSymbol *symbol) {
    return &unit->object.sections.items[symbol->section - 1];
}

#endif
