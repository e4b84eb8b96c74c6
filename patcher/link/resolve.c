// Starts from the wrapped sites, and makes a chunk of each section and stub that they reach.
#include "patcher/link/resolve.h"

#include "patcher/link/chains.h"
#include "patcher/link/check.h"
#include "patcher/link/claims.h"
#include "patcher/link/convention.h"
#include "patcher/link/doubts.h"
#include "patcher/link/facts.h"
#include "patcher/link/overlaps.h"
#include "patcher/link/probe.h"
#include "patcher/link/replace.h"
#include "patcher/link/sites.h"
#include "patcher/link/supply.h"
#include "patcher/link/trampoline.h"
#include "patcher/link/translations.h"
#include "patcher/link/writes.h"
#include "pe/base/buffer.h"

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

static ChunkKind chunk_kind(const ObjectSection *section) {
    if (section->is_unwind_table) {
        return CHUNK_UNWIND;
    }
    if (!section->is_writable) {
        return CHUNK_CODE;
    }
    return section->fixups.count || !bytes_are_zero(section->contents) ? CHUNK_DATA : CHUNK_ZERO;
}

static Target reach(Resolver *resolver, Unit *unit, size_t index, uint32_t offset) {
    const ObjectSection *section = &unit->object.sections.items[index];
    if (!unit->chunks[index]) {
        Chunk chunk = {
            .kind = chunk_kind(section),
            .size = section->size,
            .alignment = section->alignment,
            .contents = section->contents,
            .is_function = section->is_executable,
            .object = &unit->object,
            .section = (uint32_t)index + 1,
            .owner = unit->member->patch->name,
            .purpose =
                format_string(resolver->context, "%s of %s", section->name, unit->step->name),
        };
        unit->chunks[index] = add_chunk(resolver->program, chunk);
        APPEND(resolver->context, resolver->reached,
               (Reached){.unit = unit, .section = section, .chunk = unit->chunks[index]});
    }
    return (Target){.chunk = unit->chunks[index], .offset = offset};
}

static Target reach_symbol(Resolver *resolver, Unit *unit, const ObjectSymbol *symbol) {
    return reach(resolver, unit, symbol->section - 1, symbol->offset);
}

static Target reach_name(Resolver *resolver, const Name *name) {
    return name ? reach_symbol(resolver, name->unit, name->definition) : (Target){0};
}

// The function that a `wrap`, `hook` or `supply` line names, or NULL after an error.
static const Name *find_function(Resolver *resolver, const Member *member, const Step *step) {
    const Name *name =
        names_find(&resolver->names, member, step->target, NAME_DEFINITION, step->place);
    if (!name) {
        fail_at(resolver->context, step->place,
                "no payload defines '%s'. Check its spelling, and that it is not static",
                step->target);
    } else if (!section_of(name->unit, name->definition)->is_executable) {
        fail_at(resolver->context, step->place, "'%s' is data. Name a function here", step->target);
    }
    return failed(resolver->context) ? NULL : name;
}

// What a site or hook leads to past all its wrappers.
static Target original_of(Resolver *resolver, Name *name, const char *owner) {
    if (name->kind == NAME_HOOK) {
        return reach_name(resolver, find_function(resolver, name->member, name->step));
    }
    if (!name->has_target) {
        name->target =
            site_original(resolver->program, name->sites.items[0], name->first_wrap, owner);
        name->has_target = true;
    }
    return name->target;
}

// The wrapper that `next_FUNCTION` belongs to, or NULL.
static const Wrap *find_wrap_of_next(Resolver *resolver, const Unit *user, const char *text) {
    Bytes prefix = bytes_of_string("next_");
    if (!bytes_start_with(bytes_of_string(text), prefix)) {
        return NULL;
    }
    const Name *function = names_find(&resolver->names, user->member, text + prefix.size,
                                      NAME_DEFINITION, user->step->place);
    const Wrap *found = NULL;
    for (NAMED(entry, resolver->chains.functions, text + prefix.size)) {
        const Wrap *wrap = &resolver->chains.wraps.items[entry->at];
        if (!function || wrap->function->definition != function->definition) {
            continue;
        }
        if (found) {
            fail_at(resolver->context, wrap->step->place,
                    "'%s' wraps twice, so '%s' has two meanings. Use two functions", function->text,
                    text);
        }
        found = wrap;
    }
    return found;
}

static Reserved *use_reserved(Resolver *resolver, const Name *name) {
    Program *program = resolver->program;
    for (NAMED(entry, resolver->reserved, name->text)) {
        if (same_symbol(program->reserved.items[entry->at].symbol, name->symbol)) {
            return &program->reserved.items[entry->at];
        }
    }
    if (!APPEND(resolver->context, program->reserved,
                (Reserved){.symbol = name->symbol, .owner = name->owner, .is_published = false})) {
        return NULL;
    }
    index_add(resolver->context, &resolver->reserved, name->text, program->reserved.count - 1);
    return &program->reserved.items[program->reserved.count - 1];
}

static Target use_symbol(Resolver *resolver, Name *name, const char *owner) {
    const Symbol *symbol = name->symbol;
    if (name->has_target) {
        return name->target;
    }
    name->has_target = true;
    name->target = (Target){.offset = symbol->value};
    if (symbol->kind == SYMBOL_RESERVED) {
        use_reserved(resolver, name);
    } else if (symbol->kind == SYMBOL_CONST) {
        Buffer value = {.context = resolver->context};
        buffer_put_number(&value, symbol->value, 4);
        Chunk chunk = {
            .kind = CHUNK_CODE,
            .size = 4,
            .alignment = 4,
            .contents = buffer_bytes(&value),
            .owner = owner,
            .purpose = name->text,
        };
        name->target = (Target){.chunk = add_chunk(resolver->program, chunk)};
    } else {
        APPEND(resolver->context, resolver->program->addresses, symbol);
    }
    return name->target;
}

// Patches that import one function share its slot. Returns its number from 1, or 0 after an error.
static size_t number_import(Resolver *resolver, const Step *import) {
    Program *program = resolver->program;
    for (NAMED(entry, resolver->imports, import->name)) {
        if (strings_alike(program->imports.items[entry->at].dll, import->dll)) {
            return entry->at + 1;
        }
    }
    APPEND(resolver->context, resolver->jumps, (Target){0});
    if (!APPEND(resolver->context, program->imports,
                (PeImport){.dll = import->dll, .name = import->name})) {
        return 0;
    }
    index_add(resolver->context, &resolver->imports, import->name, program->imports.count - 1);
    return program->imports.count;
}

static Target use_import(Resolver *resolver, const Name *name, bool as_slot, const char *owner) {
    const Supply *supply = find_supply(resolver->program, name->step->dll, name->text);
    if (supply && as_slot) {
        return pointer_to(resolver->program, supply->function, name->text, owner);
    }
    if (supply) {
        return supply->function;
    }
    Target slot = {.import = number_import(resolver, name->step)};
    if (as_slot || !slot.import) {
        return slot;
    }
    Target *jump = &resolver->jumps.items[slot.import - 1];
    if (!jump->chunk) {
        *jump = jump_through(resolver->program, slot, name->text, owner);
    }
    return *jump;
}

static const char *advice_for(const char *unknown_name) {
    Bytes name = bytes_of_string(unknown_name);
    static const char *const helpers[] = {"__",    "_all",   "_aull",  "_chkstk", "_ftol",
                                          "_RTC_", "_dtoui", "_ultod", "_ltod"};
    for (size_t i = 0; i < COUNT_OF(helpers); i++) {
        if (bytes_start_with(name, bytes_of_string(helpers[i]))) {
            return "Compilers call such routines for a stack frame over 4 KB, 64-bit division or a "
                   "stack protector, which payloads must do without";
        }
    }
    if (bytes_start_with(name, bytes_of_string("next_"))) {
        return "If it is to go on from a wrapper, that function needs a 'wrap' line";
    }
    return "This object uses it: add a 'symbol', 'import' or 'needs' line for it";
}

static bool is_probe(const Name *name) {
    return name->kind == NAME_SITE && name->sites.items[0]->kind == SITE_PROBE;
}

static Target look_up(Resolver *resolver, const ObjectSymbol *wanted, const Unit *user) {
    const char *owner = user->member->patch->name;
    const Wrap *wrap = wanted->is_slot ? NULL : find_wrap_of_next(resolver, user, wanted->name);
    if (wrap && is_probe(wrap->wrapped)) {
        fail_at(
            resolver->context, wrap->step->place,
            "the wrapper of a probe just returns, and the game goes on. Take out its call of '%s'",
            wanted->name);
    }
    if (wrap) {
        return wrap->next ? reach_name(resolver, wrap->next->function)
                          : original_of(resolver, wrap->wrapped, owner);
    }
    unsigned kinds = wanted->is_slot ? NAME_IMPORT : ~0u;
    Name *name = names_find(&resolver->names, user->member, wanted->name, kinds, user->step->place);
    if (!name) {
        Target fact = {.chunk = provide_fact(resolver->program, wanted->name, user->member->patch)};
        if (!fact.chunk) {
            report_unknown(resolver->program, wanted->name, user->step->place,
                           advice_for(wanted->name));
        }
        return fact;
    }
    if (!user->source->is_built_in && name->last_user != user) {
        name->last_user = user;
        APPEND(resolver->context, resolver->names.uses, (NameUse){.name = name, .unit = user});
    }
    switch (name->kind) {
    case NAME_DEFINITION:
        return reach_name(resolver, name);
    case NAME_SYMBOL:
        return use_symbol(resolver, name, owner);
    case NAME_IMPORT:
        return use_import(resolver, name, wanted->is_slot, owner);
    default:
        if (is_probe(name)) {
            return (Target){.offset = name->sites.items[0]->address};
        }
        if (name->first_wrap) {
            return reach_name(resolver, name->first_wrap->function);
        }
        return original_of(resolver, name, owner);
    }
}

static void follow_fixups(Resolver *resolver, Reached reached) {
    for (EACH(const ObjectFixup, fixup, reached.section->fixups)) {
        Target target = fixup->symbol->section ? reach_symbol(resolver, reached.unit, fixup->symbol)
                                               : look_up(resolver, fixup->symbol, reached.unit);
        target.offset += fixup->addend;
        add_fixup(resolver->program, reached.chunk,
                  (Fixup){.at = fixup->at, .kind = fixup->kind, .target = target});
    }
}

// Nothing refers to unwind entries, so they come along with the code that they describe.
static void reach_unwind_entries(Resolver *resolver, Reached code) {
    const Object *object = &code.unit->object;
    uint32_t number = (uint32_t)(code.section - object->sections.items) + 1;
    bool found = false;
    for (size_t i = 0; i < object->sections.count; i++) {
        const ObjectSection *entries = &object->sections.items[i];
        for (size_t j = 0; entries->is_unwind_table && j < entries->fixups.count; j++) {
            if (entries->fixups.items[j].symbol->section == number) {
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

static Convention convention_of(Resolver *resolver, const Name *wrapped) {
    const Name *end =
        wrapped->kind == NAME_HOOK ? find_function(resolver, wrapped->member, wrapped->step) : NULL;
    return end ? convention_of_function(end) : convention_of_sites(wrapped);
}

// PROBE marks its function with a variable. Assembly may do without.
static void check_probe(Resolver *resolver, const Step *step, const Name *function,
                        const Name *wrapped) {
    const char *mark = format_string(resolver->context, "%s_is_a_probe", function->text);
    bool is_marked = false;
    for (NAMED(entry, resolver->names.index, mark)) {
        is_marked |= resolver->names.all.items[entry->at]->unit == function->unit;
    }
    if (is_marked && !is_probe(wrapped)) {
        fail_at(resolver->context, step->place,
                "'%s' is written with PROBE, so it needs a site of kind 'probe'", function->text);
    } else if (!is_marked && is_probe(wrapped) && function->definition->is_compiled) {
        fail_at(resolver->context, step->place,
                "this site is a probe, so write its wrapper as PROBE(%s) { ... }", function->text);
    }
}

static void take_wrap(Resolver *resolver, const Member *member, const Step *step) {
    const Name *function = find_function(resolver, member, step);
    Name *wrapped = function ? names_find_edited(&resolver->names, member, step) : NULL;
    if (!wrapped) {
        return;
    }
    if (wrapped->kind == NAME_SITE && wrapped->sites.items[0]->kind == SITE_BYTES) {
        fail_at(resolver->context, step->place, "a site of kind 'bytes' cannot be wrapped");
    }
    check_probe(resolver, step, function, wrapped);
    if (!is_x64(resolver->program->build) && !is_probe(wrapped)) {
        check_convention(resolver->context, step, function, convention_of(resolver, wrapped));
    }
    APPEND(resolver->context, resolver->chains.wraps,
           (Wrap){.step = step,
                  .member = member,
                  .wrapped = wrapped,
                  .function = function,
                  .next = NULL});
}

static void take_publish(Resolver *resolver, const Member *member, const Step *step) {
    const Name *name = names_find(&resolver->names, member, step->name, NAME_SYMBOL, step->place);
    if (!name || name->symbol->kind != SYMBOL_RESERVED) {
        report_unknown(resolver->program, step->name, step->place, "Add a 'reserve' line for it");
        return;
    }
    Reserved *reserved = use_reserved(resolver, name);
    if (reserved) {
        reserved->is_published = true;
    }
}

static void take_supply(Resolver *resolver, const Member *member, const Step *step) {
    Target function = reach_name(resolver, find_function(resolver, member, step));
    APPEND(resolver->context, resolver->program->supplies,
           (Supply){.step = step, .patch = member->patch, .function = function});
}

static void take_words(Program *program, const Patch *patch, const Step *step) {
    const Source *source = find_named_file(program, patch, step);
    APPEND(program->context, program->words_files,
           (WordsFile){.step = step, .patch = patch, .source = source});
}

static void take_steps(Resolver *resolver, const Member *member) {
    check_left_out(&resolver->names, member);
    for (EACH(const Step, step, member->steps)) {
        if (step->kind == STEP_WRAP) {
            take_wrap(resolver, member, step);
        } else if (step->kind == STEP_WRITE) {
            take_write(&resolver->names, member, step);
        } else if (step->kind == STEP_STRING || step->kind == STEP_RESOURCE) {
            take_replacement(resolver->program, member->patch, step);
        } else if (step->kind == STEP_PUBLISH) {
            take_publish(resolver, member, step);
        } else if (step->kind == STEP_SUPPLY) {
            take_supply(resolver, member, step);
        } else if (step->kind == STEP_WORDS) {
            take_words(resolver->program, member->patch, step);
        } else if (step->kind == STEP_HOOK) {
            find_function(resolver, member, step);
        }
    }
}

// A probe's wrappers do not call each other, so its caller calls them all.
static Target enter_probe(Resolver *resolver, const Detour *detour, const char *owner) {
    Targets wrappers = {0};
    for (const Wrap *wrap = detour->wrap; wrap; wrap = wrap->next) {
        Target wrapper = reach_name(resolver, wrap->function);
        APPEND(resolver->context, wrappers, wrapper);
    }
    Chunk *caller = add_probe_caller(resolver->program, detour->site, wrappers, owner);
    return (Target){.chunk = add_trampoline(resolver->program, detour->site, caller, owner)};
}

static void take_detour(Resolver *resolver, const Detour *detour) {
    const char *owner = detour->wrap->member->patch->name;
    Target first = detour->site->kind == SITE_PROBE ? enter_probe(resolver, detour, owner)
                                                    : reach_name(resolver, detour->wrap->function);
    site_redirect(resolver->program, detour->site, first, owner);
}

static bool take_plan(Resolver *resolver) {
    Program *program = resolver->program;
    if (!names_gather(program, &resolver->names)) {
        return false;
    }
    for (EACH(const Member, member, program->plan->members)) {
        take_steps(resolver, member);
    }
    // A mistake in a language file counts even if no patch shows a text.
    if (program->words_files.count) {
        gather_languages(program);
    }
    return check_claims(resolver->context, program->plan) &&
           chains_make(resolver->context, &resolver->chains);
}

static bool follow_wrappers(Resolver *resolver) {
    for (EACH(const Detour, detour, resolver->chains.detours)) {
        take_detour(resolver, detour);
    }
    for (size_t i = 0; i < resolver->reached.count && !failed(resolver->context); i++) {
        Reached reached = resolver->reached.items[i];
        follow_fixups(resolver, reached);
        if (reached.section->is_executable && is_x64(resolver->program->build)) {
            reach_unwind_entries(resolver, reached);
        }
    }
    return !failed(resolver->context);
}

bool resolve(Context *context, const Plan *plan, Program *program) {
    *program = (Program){.context = context, .plan = plan, .build = plan->build};
    Resolver resolver = {.context = context, .program = program};
    if (take_plan(&resolver) && follow_wrappers(&resolver) && check_reserved(program) &&
        check_overlaps(program, &resolver.chains)) {
        note_doubts(&resolver.names, &resolver.chains);
    }
    // An object that is out of date may be the whole cause of an error.
    for (size_t i = 0; failed(context) && i < resolver.names.payloads.units.count; i++) {
        const char *stale = resolver.names.payloads.units.items[i]->stale_note;
        if (stale) {
            extend_error(context, "\n%s", stale);
        }
    }
    return !failed(context);
}
