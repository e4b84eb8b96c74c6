// Resolves names, chains wrappers, and keeps only the sections that are reached.
#include "patcher/link/resolve.h"

#include "patcher/link/payloads.h"
#include "patcher/link/sites.h"
#include "pe/base/buffer.h"

#include <string.h>

// A section that has a chunk, and whose own references are followed in their turn.
typedef struct {
    Unit *unit;
    const ObjectSection *section;
    Chunk *chunk;
} Reached;

// Something that the linker made for a name, and need not make again.
typedef struct {
    const void *key;
    Target target;
} Made;

typedef struct {
    Context *context;
    const Plan *plan;
    Program *program;
    Payloads payloads;
    Steps wraps; // Each site's chain is a run, outermost first.
    LIST(Reached) reached;
    LIST(Made) made;
} Resolver;

static const Target *recall(const Resolver *resolver, const void *key) {
    for (EACH(const Made, made, resolver->made)) {
        if (made->key == key) {
            return &made->target;
        }
    }
    return NULL;
}

static Target remember(Resolver *resolver, const void *key, Target target) {
    APPEND(resolver->context, resolver->made, (Made){key, target});
    return target;
}

static Target lacks(Resolver *resolver, const Step *step, const char *name, const char *advice) {
    if (!failed(resolver->context)) {
        resolver->program->lacking = name;
    }
    fail_at(resolver->context, step->place, "'%s' is unknown on build %s. %s", name,
            resolver->plan->build->name, advice);
    return (Target){0};
}

static Target reach(Resolver *resolver, Unit *unit, size_t index, uint32_t offset) {
    const ObjectSection *section = &unit->object.sections.items[index];
    if (!unit->linked[index].chunk) {
        Chunk *chunk = add_chunk(resolver->program,
                                 (Chunk){
                                     .kind = section->kind,
                                     .size = section->size,
                                     .alignment = section->alignment,
                                     .contents = section->contents,
                                     .owner = unit->step->owner,
                                     .purpose = format_string(resolver->context, "%s of %s",
                                                              section->name, unit->step->name),
                                 });
        unit->linked[index].chunk = chunk;
        APPEND(resolver->context, resolver->reached, (Reached){unit, section, chunk});
    }
    return (Target){.chunk = unit->linked[index].chunk, .offset = offset};
}

static Target reach_symbol(Resolver *resolver, Unit *unit, const ObjectSymbol *symbol) {
    return reach(resolver, unit, symbol->section - 1, symbol->offset);
}

static const Definition *find_function(Resolver *resolver, const Step *step) {
    const Definition *definition = payloads_find(&resolver->payloads, step->target);
    if (!definition) {
        fail_at(resolver->context, step->place,
                "no payload defines '%s'. Check its spelling, and that it is not static",
                step->target);
    } else if (!definition_section(definition)->is_executable) {
        fail_at(resolver->context, step->place, "'%s' is data. Name a function here", step->target);
    }
    return definition;
}

// The function that a `wrap` or `hook` line names.
static Target function_of(Resolver *resolver, const Step *step) {
    const Definition *definition = find_function(resolver, step);
    return definition ? reach_symbol(resolver, definition->unit, definition->symbol) : (Target){0};
}

// The first wrapper of `name` at or after index `from`.
static const Step *find_wrap(const Resolver *resolver, const char *name, size_t from) {
    for (size_t i = from; i < resolver->wraps.count; i++) {
        const Step *wrap = &resolver->wraps.items[i];
        if (strings_equal(wrap->name, name)) {
            return wrap;
        }
    }
    return NULL;
}

// Where the chain of site or hook `name` goes on from index `from`.
static Target follow_chain(Resolver *resolver, const char *name, size_t from, const Step *user) {
    const Step *wrap = find_wrap(resolver, name, from);
    const Step *step = wrap ? wrap : plan_find(resolver->plan, STEP_HOOK, name);
    if (step) {
        return function_of(resolver, step);
    }
    const Site *site = find_site(resolver->plan->build, name);
    const Target *known = recall(resolver, site);
    if (known) {
        return *known;
    }
    bool is_wrapped = find_wrap(resolver, name, 0) != NULL;
    return remember(resolver, site,
                    site_original(resolver->program, site, is_wrapped, user->owner));
}

// The wrapper that `next_FUNCTION` belongs to, or NULL.
static const Step *find_wrap_of_next(Resolver *resolver, const char *name) {
    Bytes prefix = bytes_of_string("next_");
    const Step *found = NULL;
    if (!bytes_start_with(bytes_of_string(name), prefix)) {
        return NULL;
    }
    for (EACH(const Step, wrap, resolver->wraps)) {
        if (!strings_equal(wrap->target, name + prefix.size)) {
            continue;
        }
        if (found) {
            fail_at(resolver->context, wrap->place,
                    "'%s' wraps twice, so '%s' has two meanings. Use two functions", wrap->target,
                    name);
        }
        found = wrap;
    }
    return found;
}

static Target use_symbol(Resolver *resolver, const Symbol *symbol, const Step *user) {
    const Target *known = recall(resolver, symbol);
    if (known) {
        return *known;
    }
    Target target = {.offset = symbol->value};
    if (symbol->kind == SYMBOL_RESERVED) {
        APPEND(resolver->context, resolver->program->reserved, *symbol);
    } else if (symbol->kind == SYMBOL_CONST) {
        Buffer value = {.context = resolver->context};
        buffer_put_number(&value, symbol->value, 4);
        Chunk chunk = {
            CHUNK_CODE, 4, 4, buffer_bytes(&value), .owner = user->owner, .purpose = symbol->name};
        target = (Target){.chunk = add_chunk(resolver->program, chunk)};
    }
    return remember(resolver, symbol, target);
}

static Target use_import(Resolver *resolver, const Step *import, bool as_slot, const Step *user) {
    Program *program = resolver->program;
    const Target *known = recall(resolver, import);
    if (!known) {
        APPEND(resolver->context, program->imports,
               (PeImport){.dll = import->target, .name = import->name});
    }
    Target slot =
        known ? *known : remember(resolver, import, (Target){.import = program->imports.count});
    known = recall(resolver, import->name);
    if (as_slot || known) {
        return as_slot ? slot : *known;
    }
    return remember(resolver, import->name, jump_through(program, slot, import->name, user->owner));
}

static const char *advice_for(const char *unknown_name) {
    Bytes name = bytes_of_string(unknown_name);
    if (bytes_start_with(name, bytes_of_string("__"))) {
        return "Compilers call such routines for a stack frame over 4 KB, 64-bit division or a "
               "stack protector, which payloads must do without";
    }
    if (bytes_start_with(name, bytes_of_string("next_"))) {
        return "If it is to go on from a wrapper, that function needs a 'wrap' line";
    }
    return "This object uses it: add a 'symbol', 'import' or 'needs' line for it";
}

static Target look_up(Resolver *resolver, const ObjectSymbol *wanted, const Step *user) {
    const Plan *plan = resolver->plan;
    const char *name = wanted->name;
    if (!wanted->is_slot) {
        const Step *wrap = find_wrap_of_next(resolver, name);
        if (wrap) {
            return follow_chain(resolver, wrap->name, (size_t)(wrap - resolver->wraps.items) + 1,
                                user);
        }
        const Definition *definition = payloads_find(&resolver->payloads, name);
        if (definition) {
            return reach_symbol(resolver, definition->unit, definition->symbol);
        }
        const Symbol *symbol = find_symbol(plan->build, name);
        if (symbol) {
            return use_symbol(resolver, symbol, user);
        }
        if (find_site(plan->build, name) || plan_find(plan, STEP_HOOK, name)) {
            return follow_chain(resolver, name, 0, user);
        }
    }
    const Step *import = plan_find(plan, STEP_IMPORT, name);
    return import ? use_import(resolver, import, wanted->is_slot, user)
                  : lacks(resolver, user, name, advice_for(name));
}

static void follow_fixups(Resolver *resolver, Reached reached) {
    for (EACH(const ObjectFixup, fixup, reached.section->fixups)) {
        Target target = fixup->symbol->section
                            ? reach_symbol(resolver, reached.unit, fixup->symbol)
                            : look_up(resolver, fixup->symbol, reached.unit->step);
        target.offset += fixup->addend;
        add_fixup(resolver->program, reached.chunk, (Fixup){fixup->at, fixup->kind, target});
    }
}

// Nothing refers to unwind entries, so they come along with the code that they describe.
static void reach_unwind_entries(Resolver *resolver, Reached code) {
    const Object *object = &code.unit->object;
    uint32_t number = (uint32_t)(code.section - object->sections.items) + 1;
    bool found = false;
    for (size_t i = 0; i < object->sections.count; i++) {
        const ObjectSection *entries = &object->sections.items[i];
        for (EACH(const ObjectFixup, fixup, entries->fixups)) {
            if (entries->kind == CHUNK_UNWIND && fixup->symbol->section == number) {
                reach(resolver, code.unit, i, 0);
                found = true;
            }
        }
    }
    for (EACH(const ObjectFixup, fixup, code.section->fixups)) {
        if (!found && is_call_operand(code.section->contents, fixup->at)) {
            fail_at(resolver->context, code.unit->step->place,
                    "section %s makes calls but has no unwind data, which x64 needs. Compile with "
                    "unwind tables, or use .seh_proc in assembly",
                    code.section->name);
        }
    }
}

static const Site *site_of(Resolver *resolver, const Step *step) {
    const Site *site = find_site(resolver->plan->build, step->name);
    if (!site) {
        lacks(resolver, step, step->name, "Add a 'site' line for it");
    }
    return site;
}

static void start_chain(Resolver *resolver, const Step *first) {
    if (plan_find(resolver->plan, STEP_HOOK, first->name) || !site_of(resolver, first)) {
        return;
    }
    Target wrapper = function_of(resolver, first);
    for (EACH(const Site, site, resolver->plan->build->sites)) {
        if (strings_equal(site->name, first->name) && site->kind == SITE_BYTES) {
            fail_at(resolver->context, first->place, "a site of kind 'bytes' cannot be wrapped");
        } else if (strings_equal(site->name, first->name)) {
            site_redirect(resolver->program, site, wrapper, first->owner);
        }
    }
}

static void write_sites(Resolver *resolver, const Step *step) {
    const char *purpose = format_string(resolver->context, "write %s", step->name);
    for (EACH(const Site, site, resolver->plan->build->sites)) {
        if (!strings_equal(site->name, step->name)) {
            continue;
        }
        if (site->expected.size != step->bytes.size) {
            fail_at(resolver->context, step->place, "this site has %zu bytes on build %s, not %zu",
                    site->expected.size, resolver->plan->build->name, step->bytes.size);
        }
        add_chunk(resolver->program,
                  (Chunk){CHUNK_SITE, (uint32_t)step->bytes.size, 1, step->bytes, .site = site,
                          .owner = step->owner, .purpose = purpose});
    }
}

static void take_step(Resolver *resolver, const Step *step) {
    const Plan *plan = resolver->plan;
    if (step->kind == STEP_WRAP && find_function(resolver, step)) {
        APPEND(resolver->context, resolver->wraps, *step);
    } else if (step->kind == STEP_WRITE && site_of(resolver, step)) {
        write_sites(resolver, step);
    } else if (step->kind == STEP_HOOK && find_function(resolver, step) &&
               (plan_find(plan, STEP_HOOK, step->name) != step ||
                find_site(plan->build, step->name))) {
        fail_at(resolver->context, step->place, "a site or another hook has this name already");
    } else if (step->kind == STEP_PUBLISH) {
        const Symbol *symbol = find_symbol(plan->build, step->name);
        if (symbol && symbol->kind == SYMBOL_RESERVED) {
            use_symbol(resolver, symbol, step);
        } else {
            lacks(resolver, step, step->name, "Add a 'reserve' line for it");
        }
    }
}

static bool wraps_earlier(const void *left, const void *right) {
    const Step *a = left;
    const Step *b = right;
    int order = strcmp(a->name, b->name);
    return order ? order < 0 : a->order < b->order;
}

bool resolve(Context *context, const Plan *plan, Program *program) {
    *program = (Program){.context = context, .build = plan->build};
    Resolver resolver = {.context = context, .plan = plan, .program = program};
    if (!payloads_load(program, plan, &resolver.payloads)) {
        return false;
    }
    for (EACH(const Step, step, plan->steps)) {
        take_step(&resolver, step);
    }
    SORT(context, resolver.wraps, wraps_earlier);
    for (size_t i = 0; i < resolver.wraps.count; i++) {
        const Step *wrap = &resolver.wraps.items[i];
        if (i == 0 || !strings_equal(wrap->name, wrap[-1].name)) {
            start_chain(&resolver, wrap);
        }
    }
    for (size_t i = 0; i < resolver.reached.count && !failed(context); i++) {
        Reached reached = resolver.reached.items[i];
        follow_fixups(&resolver, reached);
        if (reached.section->is_executable && plan->build->machine == PE_MACHINE_X64) {
            reach_unwind_entries(&resolver, reached);
        }
    }
    return !failed(context);
}
