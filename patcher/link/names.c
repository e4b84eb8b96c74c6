// Gathers the names of the build and the patches, and ranks them for each patch that asks.
#include "patcher/link/names.h"

#include "patcher/link/check.h"
#include "patcher/link/sites.h"

static Name *add_name(Names *names, Name name) {
    Context *context = names->program->context;
    Name *kept = allocate_raw(context, sizeof name);
    if (!kept || !APPEND(context, names->all, kept)) {
        return NULL;
    }
    *kept = name;
    kept->number = names->all.count - 1;
    index_add(context, &names->index, name.text, kept->number);
    return kept;
}

static Name *find_owned(const Names *names, const Patch *owner, const char *text, unsigned kinds) {
    for (NAMED(entry, names->index, text)) {
        Name *name = names->all.items[entry->at];
        if (name->owner == owner && name->kind & kinds) {
            return name;
        }
    }
    return NULL;
}

// The build's site that a patch's site of the same name joins, or NULL if it is the patch's own.
static Name *find_joined(Names *names, Name from, const Site *site) {
    Name *builds = from.owner ? find_owned(names, NULL, site->name, NAME_SITE) : NULL;
    if (!builds || sites_agree(names->program->build, builds->sites.items[0], site)) {
        return builds;
    }
    // The patch may be older than the build's name.
    if (from.member) {
        add_note(names->program,
                 format_string(names->program->context,
                               "The site '%s' of patch '%s' leads to another function than the "
                               "build's site of that name, so the two are kept apart.",
                               site->name, from.owner->name));
    }
    return NULL;
}

static void add_site(Names *names, Name from, const Site *site) {
    Name *name = find_owned(names, from.owner, site->name, NAME_SITE);
    if (!name) {
        name = find_joined(names, from, site);
        if (name && !from.member) {
            return;
        }
    }
    if (!name) {
        from.kind = NAME_SITE;
        from.text = site->name;
        from.place = site->place;
        name = add_name(names, from);
    }
    if (name) {
        APPEND(names->program->context, name->sites, site);
    }
}

// `from` says whose they are.
static void add_places(Names *names, Name from, const Places *places) {
    Program *program = names->program;
    for (EACH(const Symbol, symbol, places->symbols)) {
        Name name = from;
        name.kind = NAME_SYMBOL;
        name.text = symbol->name;
        name.place = symbol->place;
        name.symbol = symbol;
        add_name(names, name);
        bool is_address = symbol->kind == SYMBOL_PLAIN || symbol->kind == SYMBOL_GLOBAL;
        if (is_address && (from.member || !from.owner)) {
            APPEND(program->context, program->addresses, symbol);
        }
    }
    for (EACH(const Site, site, places->sites)) {
        add_site(names, from, site);
    }
}

static bool same_definition(const Name *a, const Name *b) {
    return a->definition == b->definition || (section_of(a->unit, a->definition)->is_shared &&
                                              section_of(b->unit, b->definition)->is_shared);
}

static void add_definitions(Names *names, const Member *member, const Step *step, Unit *unit) {
    for (EACH(const ObjectSymbol, symbol, unit->object.symbols)) {
        if (!symbol->is_public || !symbol->section) {
            continue;
        }
        Name name = {
            .kind = NAME_DEFINITION,
            .text = symbol->name,
            .owner = member->patch,
            .member = member,
            .place = step->place,
            .unit = unit,
            .definition = symbol,
        };
        const Name *other = find_owned(names, member->patch, symbol->name, NAME_DEFINITION);
        if (!other) {
            add_name(names, name);
        } else if (!same_definition(other, &name)) {
            fail_at(names->program->context, step->place,
                    "'%s' is defined both here and in %s. Rename one, or make it static",
                    symbol->name, other->unit->source->path);
        }
    }
}

static void add_step(Names *names, NameKind kind, const Member *member, const Step *step) {
    add_name(names, (Name){.kind = kind,
                           .text = step->name,
                           .owner = member->patch,
                           .member = member,
                           .place = step->place,
                           .step = step});
}

// In the order in which one patch's names of different kinds hide each other.
static void add_member(Names *names, const Member *member) {
    Program *program = names->program;
    for (EACH(const Step, step, member->steps)) {
        Unit *unit = step->kind == STEP_PAYLOAD
                         ? load_payload(program, &names->payloads, member, step)
                         : NULL;
        if (unit) {
            add_definitions(names, member, step, unit);
        }
    }
    const Places *added = added_places(member->patch, program->build);
    if (added && check_places(program->context, program->build, added)) {
        add_places(names, (Name){.owner = member->patch, .member = member}, added);
    }
    for (EACH(const Step, step, member->steps)) {
        if (step->kind == STEP_IMPORT) {
            add_step(names, NAME_IMPORT, member, step);
        } else if (step->kind == STEP_HOOK) {
            if (find_owned(names, member->patch, step->name, NAME_HOOK | NAME_SITE)) {
                fail_at(program->context, step->place,
                        "a site or another hook has this name already");
            }
            add_step(names, NAME_HOOK, member, step);
        }
    }
}

// A table may use the `on` lines of a patch that is not in, if they are sound.
static void add_unplanned_names(Names *names) {
    const Program *program = names->program;
    const Plan *plan = program->plan;
    size_t next_member = 0;
    for (EACH(const Patch, patch, plan->catalog->patches)) {
        if (next_member < plan->members.count && plan->members.items[next_member].patch == patch) {
            next_member++;
            continue;
        }
        const Places *added = patch->fault ? NULL : added_places(patch, program->build);
        if (added && check_places(program->context, program->build, added)) {
            add_places(names, (Name){.owner = patch}, added);
        }
        take_error(program->context);
    }
    names->has_unplanned_names = true;
}

bool names_gather(Program *program, Names *names) {
    const Plan *plan = program->plan;
    *names = (Names){.program = program};
    names->distances = allocate(program->context, plan->members.count, sizeof(size_t *));
    add_places(names, (Name){0}, plan->places);
    for (EACH(const Member, member, plan->members)) {
        if (!failed(program->context)) {
            add_member(names, member);
        }
    }
    return !failed(program->context);
}

// For each member, 1 + the number of `needs` that lead to it from `from`; 0 if none do.
static size_t *measure_distances(Context *context, const Plan *plan, size_t from) {
    size_t *distances = allocate(context, plan->members.count, sizeof(size_t));
    size_t *queue = allocate(context, plan->members.count, sizeof(size_t));
    if (!queue) {
        return NULL;
    }
    queue[0] = from;
    distances[from] = 1;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        for (EACH(const size_t, needed, plan->members.items[queue[head]].needs)) {
            if (!distances[*needed]) {
                distances[*needed] = distances[queue[head]] + 1;
                queue[tail++] = *needed;
            }
        }
    }
    return distances;
}

static size_t distance_between(Names *names, const Member *viewer, const Member *other) {
    const Plan *plan = names->program->plan;
    size_t from = (size_t)(viewer - plan->members.items);
    if (!names->distances[from]) {
        names->distances[from] = measure_distances(names->program->context, plan, from);
    }
    return names->distances[from] ? names->distances[from][other - plan->members.items] : 0;
}

// Of two names, the one with the lower rank hides the other. An import comes after the build's
// names, since a build may have that function linked in.
static uint64_t rank_of(Names *names, const Member *viewer, const Name *name) {
    enum { NEEDED, BUILD, OTHER, NEEDED_IMPORT, OTHER_IMPORT, UNPLANNED };
    size_t distance = 0;
    uint64_t tier = name->owner ? UNPLANNED : BUILD;
    if (name->member) {
        distance = name->member == viewer ? 1 : distance_between(names, viewer, name->member);
        if (name->kind == NAME_IMPORT) {
            tier = distance ? NEEDED_IMPORT : OTHER_IMPORT;
        } else {
            tier = distance ? NEEDED : OTHER;
        }
    }
    // The tier counts most, then the distance, and last a user's name goes before a built-in one.
    bool is_built_in = name->owner && name->owner->is_built_in;
    return (tier << 32) | (distance << 1) | is_built_in;
}

// Two patches may each declare what they need, in the same words.
static bool same_meaning(const Name *a, const Name *b) {
    if (a->kind != b->kind || a->kind == NAME_HOOK || a->sites.count != b->sites.count) {
        return false;
    }
    for (size_t i = 0; i < a->sites.count; i++) {
        if (!same_site(a->sites.items[i], b->sites.items[i])) {
            return false;
        }
    }
    return (a->kind != NAME_DEFINITION || same_definition(a, b)) &&
           (a->kind != NAME_SYMBOL || same_symbol(a->symbol, b->symbol)) &&
           (a->kind != NAME_IMPORT || strings_alike(a->step->dll, b->step->dll));
}

static Name *find_best(Names *names, const Member *viewer, const char *text, unsigned kinds,
                       Place use) {
    Name *best = NULL;
    const Name *rival = NULL;
    uint64_t best_rank = UINT64_MAX;
    for (NAMED(entry, names->index, text)) {
        Name *name = names->all.items[entry->at];
        bool is_hidden = viewer->patch->is_built_in && name->owner && !name->owner->is_built_in;
        if (!(name->kind & kinds) || is_hidden) {
            continue;
        }
        uint64_t rank = rank_of(names, viewer, name);
        if (!best || rank < best_rank) {
            best = name;
            best_rank = rank;
            rival = NULL;
        } else if (rank == best_rank && name->owner != best->owner && !same_meaning(name, best)) {
            rival = name;
        }
    }
    if (rival) {
        fail_at(names->program->context, use,
                "'%s' has two meanings, that of patch '%s' (%s:%u) and that of patch '%s' (%s:%u). "
                "Name just one of the two in this patch's 'needs' line, or rename one",
                text, best->owner->name, best->place.path, best->place.number, rival->owner->name,
                rival->place.path, rival->place.number);
    }
    return failed(names->program->context) ? NULL : best;
}

Name *names_find(Names *names, const Member *viewer, const char *text, unsigned kinds, Place use) {
    Name *own = find_owned(names, viewer->patch, text, kinds & ~(unsigned)NAME_IMPORT);
    if (own || failed(names->program->context)) {
        return own;
    }
    Name *best = find_best(names, viewer, text, kinds, use);
    // They rank last, and few plans get this far.
    if (!best && !names->has_unplanned_names && !failed(names->program->context)) {
        add_unplanned_names(names);
        best = find_best(names, viewer, text, kinds, use);
    }
    return best;
}

void report_unknown(Program *program, const char *text, Place use, const char *advice) {
    if (!failed(program->context)) {
        program->lacking = text;
    }
    fail_at(program->context, use, "'%s' is unknown on build %s. %s", text, program->build->name,
            advice);
}

Name *names_find_edited(Names *names, const Member *member, const Step *step) {
    unsigned kinds = step->kind == STEP_WRAP ? NAME_SITE | NAME_HOOK : NAME_SITE;
    Name *name = names_find(names, member, step->name, kinds, step->place);
    if (name || failed(names->program->context)) {
        return name;
    }
    if (names_find(names, member, step->name, NAME_SYMBOL, step->place)) {
        // Another build may have a site of this name.
        names->program->lacking = step->name;
        fail_at(names->program->context, step->place,
                "'%s' is a symbol, and not a site: a payload can use it, but a table cannot wrap "
                "or write it. Add a 'site' line for the bytes to change",
                step->name);
    }
    report_unknown(names->program, step->name, step->place, "Add a 'site' line for it");
    return NULL;
}
