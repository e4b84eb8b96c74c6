// One function for each kind of doubt. Only a user's objects are looked at.
#include "patcher/link/doubts.h"

#include "patcher/link/keys.h"

// Several tables may share an object, so this looks at those that were not chosen too.
static bool is_named_by_a_wrap_line(const Catalog *catalog, const char *function) {
    for (EACH(const Patch, patch, catalog->patches)) {
        for (EACH(const Step, step, patch->steps)) {
            if (step->kind == STEP_WRAP && strings_equal(step->target, function)) {
                return true;
            }
        }
    }
    return false;
}

static void note_if_unwrapped(Names *names, const Unit *unit, const char *function) {
    Program *program = names->program;
    for (NAMED(entry, names->index, function)) {
        const Name *name = names->all.items[entry->at];
        if (name->unit == unit && !unit->chunks[name->definition->section - 1] &&
            !is_named_by_a_wrap_line(program->plan->catalog, function)) {
            add_note(program, format_string(program->context,
                                            "'%s' in %s is a wrapper, but no 'wrap' line names it, "
                                            "so it will never run.",
                                            function, unit->step->name));
        }
    }
}

// A wrapper shows by its call of next_NAME, by the mark that PROBE leaves, or by an annotation.
static void note_unwrapped(Names *names, const Unit *unit) {
    Bytes prefix = bytes_of_string("next_");
    Bytes suffix = bytes_of_string("_is_a_probe");
    for (EACH(const ObjectSymbol, symbol, unit->object.symbols)) {
        Bytes name = bytes_of_string(symbol->name);
        if (!symbol->section && bytes_start_with(name, prefix)) {
            note_if_unwrapped(names, unit, symbol->name + prefix.size);
        } else if (string_ends_like(symbol->name, "_is_a_probe")) {
            Bytes probe = bytes_limit(name, name.size - suffix.size);
            note_if_unwrapped(names, unit, copy_string(names->program->context, probe));
        }
    }
    for (EACH(const DeclaredWrapper, wrapper, unit->annotations.wrappers)) {
        note_if_unwrapped(names, unit, wrapper->function);
    }
}

// A site of the patch's own has no declaration, so its wrapper may well borrow that of another.
static void note_other_site(Program *program, const Wrap *wrap) {
    const char *declared = NULL;
    for (EACH(const DeclaredWrapper, wrapper, wrap->function->unit->annotations.wrappers)) {
        if (strings_equal(wrapper->function, wrap->function->text)) {
            if (strings_equal(wrapper->site, wrap->step->name)) {
                return;
            }
            declared = wrapper->site;
        }
    }
    bool is_own_site = wrap->wrapped->owner && !wrap->wrapped->owner->is_built_in;
    if (declared && !is_own_site) {
        add_note(program,
                 format_string(program->context,
                               "%s:%u: '%s' was written for '%s', but this line wraps '%s' "
                               "with it.",
                               wrap->step->place.path, wrap->step->place.number,
                               wrap->function->text, declared, wrap->step->name));
    }
}

// Only the DLLs that compile.sh has looked into are judged.
static void note_wrong_dll(Program *program, const Unit *unit, const Step *import) {
    const char *function = import->name;
    while (*function == '_') {
        function++;
    }
    bool is_missing = false;
    const char *advice = "";
    for (EACH(const Exports, exports, unit->annotations.exports)) {
        bool has_it = strings_hold(exports->functions, function);
        if (strings_alike(exports->dll, import->dll)) {
            is_missing = !has_it;
        } else if (has_it) {
            advice = format_string(program->context, " Import it from %s.", exports->dll);
        }
    }
    if (is_missing) {
        add_note(program, format_string(program->context,
                                        "%s:%u: %s has no function %s, so Windows will refuse to "
                                        "start the game.%s",
                                        import->place.path, import->place.number, import->dll,
                                        import->name, advice));
    }
}

static bool publishes(Steps steps, const char *global) {
    for (EACH(const Step, step, steps)) {
        if (step->kind == STEP_PUBLISH && strings_equal(step->name, global)) {
            return true;
        }
    }
    return false;
}

// The patch that publishes a global is the one that keeps it up to date.
static void note_unwritten(Program *program, const Unit *unit, const Symbol *global) {
    Context *context = program->context;
    for (EACH(const Reserved, reserved, program->reserved)) {
        if (same_symbol(reserved->symbol, global) && reserved->is_published) {
            return;
        }
    }
    for (EACH(const Patch, patch, program->plan->catalog->patches)) {
        if (patch_serves(patch, program->build->game) &&
            publishes(steps_of(context, patch), global->name)) {
            add_note(program,
                     format_string(context,
                                   "Patch '%s' uses the global '%s', which patch '%s' writes, but "
                                   "that patch was not chosen. Add 'needs %s' to the table.",
                                   unit->member->patch->name, global->name, patch->name,
                                   patch->name));
            return;
        }
    }
}

void note_doubts(Names *names, const Chains *chains) {
    Program *program = names->program;
    for (size_t i = 0; i < names->payloads.units.count; i++) {
        const Unit *unit = names->payloads.units.items[i];
        if (unit->stale_note) {
            add_note(program, unit->stale_note);
        }
        if (!unit->source->is_built_in) {
            note_unwrapped(names, unit);
        }
    }
    for (EACH(const Wrap, wrap, chains->wraps)) {
        note_other_site(program, wrap);
    }
    for (EACH(const NameUse, use, names->uses)) {
        if (use->name->kind == NAME_IMPORT) {
            note_wrong_dll(program, use->unit, use->name->step);
        } else if (use->name->kind == NAME_SYMBOL && use->name->symbol->kind == SYMBOL_RESERVED) {
            note_unwritten(program, use->unit, use->name->symbol);
        }
    }
    note_shared_keys(program, &names->payloads);
}
