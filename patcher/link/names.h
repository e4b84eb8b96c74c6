// Every name in a plan, and which of them each patch sees.
//
// A patch sees, in this order: its own names; those of the patches that it needs, the nearest
// first; the build's; and another patch's, if only one has it. A built-in patch sees no name of a
// user's patch, and a user's patch prefers a user's name to a built-in one, so that a new release
// can take any name.
#ifndef PATCHER_LINK_NAMES_H
#define PATCHER_LINK_NAMES_H

#include "patcher/link/payloads.h"

// Bits, so that a search can ask for several.
typedef enum {
    NAME_DEFINITION = 1, // A payload's function or variable.
    NAME_SYMBOL = 2,
    NAME_HOOK = 4,
    NAME_SITE = 8,
    NAME_IMPORT = 16,
} NameKind;

typedef struct Name {
    NameKind kind;
    const char *text;
    const Patch *owner;   // NULL for the build's.
    const Member *member; // NULL also for the `on` line of a patch that is not in the plan.
    Place place;

    // What it stands for, by kind.
    Unit *unit;
    const ObjectSymbol *definition;
    const Symbol *symbol;
    const Step *step; // The `hook` or `import` line.
    LIST(const Site *) sites;

    // What the linker has made for it, once it is used.
    Target target;
    bool has_target;
    const Unit *last_user;
    size_t number; // Its position among all names.
    struct Wrap *first_wrap;
    struct Name *group_parent; // Another site that shares its chain of wrappers; see chains.c.
} Name;

// A name that a user's object refers to.
typedef struct {
    const Name *name;
    const Unit *unit;
} NameUse;

typedef struct {
    Program *program;
    Payloads payloads;
    LIST(Name *) all;
    Index index;
    LIST(NameUse) uses;
    bool has_unplanned_names; // Whether the `on` lines of the other patches have been added.
    size_t **distances;       // For each member once asked: the `needs` between it and each other.
} Names;

// Loads the plan's payloads, and checks its `on` lines.
bool names_gather(Program *program, Names *names);

// What `text` means to `viewer`, among `kinds`. NULL if it is unknown, or after an error: two
// meanings are one, reported at `use`.
Name *names_find(Names *names, const Member *viewer, const char *text, unsigned kinds, Place use);

// The site or hook that a `wrap` or `write` line names, or NULL after an error.
Name *names_find_edited(Names *names, const Member *member, const Step *step);

// Fails at `use`, and marks the name as one that the build lacks.
void report_unknown(Program *program, const char *text, Place use, const char *advice);

#endif
