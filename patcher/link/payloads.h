// The objects of a plan, and the public names that they define.
#ifndef PATCHER_LINK_PAYLOADS_H
#define PATCHER_LINK_PAYLOADS_H

#include "patcher/link/object.h"
#include "patcher/plan.h"

typedef struct {
    const Step *step; // The `payload` line.
    const Source *source;
    Object object;
    Target *linked; // For each section, its chunk once something has reached it.
} Unit;

typedef struct {
    Unit *unit;
    const ObjectSymbol *symbol;
} Definition;

typedef struct {
    LIST(Unit) units;
    LIST(Definition) definitions;
} Payloads;

bool payloads_load(Program *program, const Plan *plan, Payloads *payloads);
// NULL if no object defines the name.
const Definition *payloads_find(const Payloads *payloads, const char *name);
const ObjectSection *definition_section(const Definition *definition);

#endif
