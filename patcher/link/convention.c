// A wrapper is judged by its code, and not only by its name: one that just jumps on to the next, as
// assembly often does, suits every convention.
#include "patcher/link/convention.h"

#include "patcher/link/flow.h"

enum { FASTCALL_REGISTER_BYTES = 8 };

Convention convention_of_sites(const Name *name) {
    for (size_t i = 0; i < name->sites.count; i++) {
        if (name->sites.items[i]->convention.kind != CALL_UNDECLARED) {
            return name->sites.items[i]->convention;
        }
    }
    return (Convention){CALL_UNDECLARED, 0};
}

Convention convention_of_function(const Name *function) {
    const ObjectSymbol *symbol = function->definition;
    if (symbol->decoration == DECORATION_PLAIN) {
        return (Convention){symbol->is_compiled ? CALL_CDECL : CALL_UNDECLARED, 0};
    }
    CallKind kind = symbol->decoration == DECORATION_FASTCALL ? CALL_FASTCALL : CALL_STDCALL;
    return (Convention){kind, symbol->argument_size};
}

static uint32_t popped_by(Convention convention) {
    if (convention.kind != CALL_FASTCALL) {
        return convention.size;
    }
    return convention.size > FASTCALL_REGISTER_BYTES ? convention.size - FASTCALL_REGISTER_BYTES
                                                     : 0;
}

static bool takes_registers(Convention convention) {
    return convention.kind == CALL_FASTCALL && convention.size;
}

// A copy in which every distance that the linker has yet to fill in leads out of the section.
static Bytes code_of(Context *context, const ObjectSection *section) {
    uint8_t *code = allocate_raw(context, section->contents.size);
    if (!code) {
        return (Bytes){0};
    }
    store_bytes(code, section->contents);
    for (EACH(const ObjectFixup, fixup, section->fixups)) {
        store_number(code + fixup->at, INT32_MAX, 4);
    }
    return bytes_of(code, section->contents.size);
}

static bool calls_next(const ObjectSection *section, const Visit *visit) {
    for (EACH(const ObjectFixup, fixup, section->fixups)) {
        if (fixup->at == visit->at + visit->instruction.distance_at) {
            return bytes_start_with(bytes_of_string(fixup->symbol->name), bytes_of_string("next_"));
        }
    }
    return false;
}

static bool would_crash(Context *context, const Name *function, Convention wanted) {
    Convention own = convention_of_function(function);
    bool is_declared = own.kind != CALL_UNDECLARED;
    bool registers_differ = is_declared && takes_registers(own) != takes_registers(wanted);
    if (is_declared && !registers_differ && popped_by(own) == popped_by(wanted)) {
        return false;
    }
    const ObjectSection *section = section_of(function->unit, function->definition);
    Flow flow =
        follow_function(context, code_of(context, section), function->definition->offset, false);
    bool returns = false;
    bool calls_on = false;
    for (EACH(const Visit, visit, flow.visits)) {
        if (visit->instruction.kind == INSTRUCTION_RETURN) {
            if (visit->instruction.popped != popped_by(wanted)) {
                return true;
            }
            returns = true;
        }
        calls_on |= visit->instruction.kind == INSTRUCTION_CALL && calls_next(section, visit);
    }
    // A compiler calls the next as the wrapper itself is declared. Inline assembly returns rightly.
    return calls_on && is_declared && (!returns || own.kind != CALL_CDECL);
}

static const char *describe(Context *context, Convention convention) {
    if (convention.kind == CALL_CDECL) {
        return "cdecl";
    }
    return format_string(context, "%s with %u bytes of arguments",
                         convention.kind == CALL_STDCALL ? "stdcall" : "fastcall", convention.size);
}

bool check_convention(Context *context, const Step *wrap, const Name *function, Convention wanted) {
    if (wanted.kind == CALL_UNDECLARED || !would_crash(context, function, wanted)) {
        return !failed(context);
    }
    Convention own = convention_of_function(function);
    return fail_at(context, wrap->place,
                   "'%s' is %s, but '%s' %s%s, so the program would crash. Declare the wrapper "
                   "with the same convention and arguments",
                   wrap->name, describe(context, wanted), function->text,
                   own.kind == CALL_UNDECLARED ? "returns otherwise" : "is ",
                   own.kind == CALL_UNDECLARED ? "" : describe(context, own));
}
