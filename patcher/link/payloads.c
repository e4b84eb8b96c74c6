// Finds and reads a plan's objects, and indexes their names.
#include "patcher/link/payloads.h"

#include <string.h>

static const Source *find_source(Context *context, const Plan *plan, const Step *step,
                                 const char *subfolder) {
    Bytes folder = bytes_of_string(step->place.path);
    while (folder.size && folder.data[folder.size - 1] != '/') {
        folder.size--;
    }
    const char *file = join_bytes(context, bytes_of_string(subfolder), bytes_of_string(step->name));
    const char *path = join_bytes(context, folder, bytes_of_string(file));
    for (EACH(const Source, source, plan->catalog->sources)) {
        if (strings_equal(source->path, path)) {
            return source;
        }
    }
    return NULL;
}

static bool load_unit(Program *program, const Plan *plan, const Step *step, Payloads *payloads) {
    Context *context = program->context;
    const char *machine = pe_machine_name(plan->build->machine);
    Unit unit = {.step = step};
    unit.source = find_source(context, plan, step, format_string(context, "%s/", machine));
    unit.source = unit.source ? unit.source : find_source(context, plan, step, "");
    for (EACH(const Unit, other, payloads->units)) {
        if (other->source == unit.source) {
            return true;
        }
    }
    if (unit.source && !object_read(context, unit.source->contents, step->place, &unit.object)) {
        return false;
    }
    if (unit.object.machine != plan->build->machine) {
        program->lacking = format_string(context, "%s for %s", step->name, machine);
        return fail_at(
            context, step->place,
            "there is no such object for %s, in %s/ or beside this table. Compile it first",
            machine, machine);
    }
    unit.linked = allocate(context, unit.object.sections.count, sizeof(Target));
    return APPEND(context, payloads->units, unit);
}

static bool named_earlier(const void *a, const void *b) {
    return strcmp(((const Definition *)a)->symbol->name, ((const Definition *)b)->symbol->name) < 0;
}

const ObjectSection *definition_section(const Definition *definition) {
    return &definition->unit->object.sections.items[definition->symbol->section - 1];
}

static bool index_names(Context *context, Payloads *payloads) {
    for (EACH(Unit, unit, payloads->units)) {
        for (EACH(const ObjectSymbol, symbol, unit->object.symbols)) {
            if (symbol->is_public && symbol->section) {
                APPEND(context, payloads->definitions, (Definition){unit, symbol});
            }
        }
    }
    if (!SORT(context, payloads->definitions, named_earlier)) {
        return false;
    }
    for (size_t i = 1; i < payloads->definitions.count; i++) {
        const Definition *a = &payloads->definitions.items[i - 1];
        const Definition *b = &payloads->definitions.items[i];
        bool is_shared = definition_section(a)->is_shared && definition_section(b)->is_shared;
        if (!named_earlier(a, b) && !is_shared) {
            return fail_at(context, b->unit->step->place,
                           "'%s' is defined both here and in %s. Rename one, or make it static",
                           b->symbol->name, a->unit->source->path);
        }
    }
    return true;
}

bool payloads_load(Program *program, const Plan *plan, Payloads *payloads) {
    *payloads = (Payloads){0};
    for (EACH(const Step, step, plan->steps)) {
        if (step->kind == STEP_PAYLOAD && !load_unit(program, plan, step, payloads)) {
            return false;
        }
    }
    program->has_payloads = true;
    return index_names(program->context, payloads);
}

const Definition *payloads_find(const Payloads *payloads, const char *name) {
    size_t low = 0;
    size_t high = payloads->definitions.count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        int order = strcmp(name, payloads->definitions.items[middle].symbol->name);
        if (order == 0) {
            return &payloads->definitions.items[middle];
        }
        if (order < 0) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return NULL;
}
