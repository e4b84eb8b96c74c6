// Gives each name that a section uses its target, according to the kind of name.
#include "patcher/link/references.h"

#include "patcher/link/facts.h"
#include "patcher/link/sites.h"
#include "patcher/link/supply.h"
#include "pe/base/buffer.h"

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

Target reach_name(Resolver *resolver, const Name *name) {
    return name ? reach_symbol(resolver, name->unit, name->definition) : (Target){0};
}

const Name *find_function(Resolver *resolver, const Member *member, const Step *step) {
    const Name *name =
        names_find(&resolver->names, member, step->target, NAME_DEFINITION, step->place);
    if (!name) {
        fail_at(resolver->context, step->place,
                "no payload defines '%s'. Check its spelling, and that it is not static",
                step->target);
    } else if (!section_of(name->unit, name->definition)->is_executable) {
        fail_at(resolver->context, step->place,
                "'%s' is a variable or a constant. Name a function here", step->target);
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
            fail_at(
                resolver->context, wrap->step->place,
                "'%s' is named by two 'wrap' lines, so '%s' has two meanings. Use two functions",
                function->text, text);
        }
        found = wrap;
    }
    return found;
}

Reserved *use_reserved(Resolver *resolver, const Name *name) {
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
            return "The compiler added this call, for over 4 KB of local variables, a 64-bit "
                   "division or a stack protector. A payload cannot have those";
        }
    }
    if (bytes_start_with(name, bytes_of_string("next_"))) {
        return "A function can call its next_ only if a 'wrap' line names that function";
    }
    return "This object uses it: add a 'symbol', 'import' or 'needs' line for it";
}

bool is_probe(const Name *name) {
    return name->kind == NAME_SITE && name->sites.items[0]->kind == SITE_PROBE;
}

static Target look_up(Resolver *resolver, const ObjectSymbol *wanted, const Unit *user) {
    const char *owner = user->member->patch->name;
    const Wrap *wrap = wanted->is_slot ? NULL : find_wrap_of_next(resolver, user, wanted->name);
    if (wrap && is_probe(wrap->wrapped)) {
        fail_at(resolver->context, wrap->step->place,
                "a probe has no next function: the game goes on when it returns. Remove its call "
                "to '%s'",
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

bool follow_references(Resolver *resolver) {
    for (size_t i = 0; i < resolver->reached.count && !failed(resolver->context); i++) {
        Reached reached = resolver->reached.items[i];
        follow_fixups(resolver, reached);
        if (reached.section->is_executable && is_x64(resolver->program->build)) {
            reach_unwind_entries(resolver, reached);
        }
    }
    return !failed(resolver->context);
}
