// Runs the stages of patching in order, and checks the result before anyone can write it.
#include "patcher/apply.h"

#include "patcher/link/link.h"
#include "patcher/link/resolve.h"
#include "pe/headers.h"
#include "pe/rules.h"

static bool is_users(const Reserved *reserved) {
    return reserved->owner && !reserved->owner->is_built_in;
}

// Of two published globals of one name, a user's keeps it, since readers of that mod go by it.
static const char *published_name(Context *context, Patched *patched, const Reserved *reserved) {
    const char *name = reserved->symbol->name;
    for (EACH(const Reserved, other, patched->program.reserved)) {
        bool goes_first =
            is_users(other) != is_users(reserved) ? is_users(other) : other < reserved;
        if (other->is_published && goes_first && strings_equal(other->symbol->name, name)) {
            const char *owner = reserved->owner ? reserved->owner->name : patched->label.game;
            const char *full = format_string(context, "%s.%s", owner, name);
            const char *note = format_string(
                context, "Two patches publish '%s', so one is listed as '%s'.", name, full);
            APPEND(context, patched->notes, note);
            return full;
        }
    }
    return name;
}

static void make_label(Context *context, const Identity *original, Patched *patched) {
    const Label *was = &original->label;
    patched->label = (Label){
        .game = was->game,
        .build = was->build,
        .edition = was->edition,
        .patches = patched->chosen.patches,
    };
    for (EACH(const Global, global, was->globals)) {
        APPEND(context, patched->label.globals, *global);
    }
    for (EACH(const Reserved, reserved, patched->program.reserved)) {
        if (reserved->is_published) {
            Global global = {published_name(context, patched, reserved), reserved->symbol->value};
            APPEND(context, patched->label.globals, global);
        }
    }
}

bool check_patched(Context *context, const PeImage *original, Patched *patched) {
    const char *fault = pe_parse(&patched->image, patched->file) == PE_VALID
                            ? pe_broken_rule(&patched->image, original)
                            : "its headers are malformed";
    if (!fault && !record_reverts_to(context, patched->file, original->file)) {
        fault = "it would not revert to the original";
    }
    if (fault) {
        return fail(context, STATUS_USAGE,
                    "these patches would give a bad file: %s. Check their sites and caves.", fault);
    }
    return true;
}

bool apply(Context *context, const Catalog *catalog, const Identity *original, Choice choice,
           Patched *patched) {
    *patched = (Patched){0};
    PeEdit *edit = &patched->edit;
    pe_edit_open(edit, context, &original->image);
    Plan empty = {.catalog = catalog, .build = original->build, .places = &original->places};
    if (!choose(context, &empty, choice, &patched->chosen) ||
        !resolve(context, &patched->chosen.plan, &patched->program) ||
        !link_program(&patched->program, edit) || !record_mark(edit) || !pe_update_headers(edit) ||
        !pe_edit_close(edit)) {
        return false;
    }
    append_strings(context, &patched->notes, patched->chosen.notes);
    append_strings(context, &patched->notes, patched->program.notes);
    make_label(context, original, patched);
    return record_write(edit, &patched->label, original->sha256, &patched->file) &&
           check_patched(context, &original->image, patched);
}
