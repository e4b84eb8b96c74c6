// Finds and reads objects, each once.
#include "patcher/link/payloads.h"

static const Source *find_beside(const Program *program, const Member *member, const Step *step,
                                 const char *subfolder) {
    return find_source(program->plan->catalog,
                       path_beside(program->context, step, subfolder, step->name),
                       member->patch->is_built_in);
}

static Unit *lacks_object(Program *program, const Step *step) {
    const char *machine = pe_machine_name(program->build->machine);
    program->lacking = format_string(program->context, "%s for %s", step->name, machine);
    fail_at(program->context, step->place,
            "there is no such object for %s, in %s/ or beside this table. Compile it first",
            machine, machine);
    return NULL;
}

static const char *describe_stale_object(const Program *program, const Unit *unit) {
    Context *context = program->context;
    if (!unit->annotations.has_source_sum) {
        return NULL;
    }
    const char *path =
        path_beside(context, unit->step, "", source_of_object(context, unit->step->name));
    const Source *source = find_source(program->plan->catalog, path, false);
    if (!source || sum_of_source(source->contents) == unit->annotations.source_sum) {
        return NULL;
    }
    return format_string(context, "%s has changed since %s was compiled. Run compile.sh again.",
                         source->path, unit->source->path);
}

static Unit *read_unit(Program *program, Unit unit) {
    Context *context = program->context;
    if (!object_read(context, unit.source->contents, &unit.object)) {
        const char *why = take_error(context);
        fail_at(context, unit.step->place, "%s", why);
        return NULL;
    }
    if (unit.object.machine != program->build->machine) {
        return lacks_object(program, unit.step);
    }
    if (!unit.source->is_built_in) {
        unit.annotations = read_annotations(context, unit.source->contents);
        unit.stale_note = describe_stale_object(program, &unit);
    }
    unit.chunks = allocate(context, unit.object.sections.count, sizeof(Chunk *));
    Unit *kept = allocate_raw(context, sizeof unit);
    if (kept) {
        *kept = unit;
    }
    return kept;
}

Unit *load_payload(Program *program, Payloads *payloads, const Member *member, const Step *step) {
    Context *context = program->context;
    const char *subfolder = program->build->machine == PE_MACHINE_X64 ? "x64/" : "x86/";
    const Source *source = find_beside(program, member, step, subfolder);
    if (!source) {
        source = find_beside(program, member, step, "");
    }
    if (failed(context)) {
        return NULL;
    }
    if (!source) {
        return lacks_object(program, step);
    }
    for (NAMED(entry, payloads->paths, source->path)) {
        if (payloads->units.items[entry->at]->source == source) {
            return payloads->units.items[entry->at];
        }
    }
    Unit *unit = read_unit(program, (Unit){.member = member, .step = step, .source = source});
    if (!unit || !APPEND(context, payloads->units, unit)) {
        return NULL;
    }
    index_add(context, &payloads->paths, source->path, payloads->units.count - 1);
    return unit;
}
