// Runs the stages of patching in order, and checks the result before anyone can write it.
#include "patcher/apply.h"

#include "patcher/link/link.h"
#include "patcher/link/resolve.h"
#include "pe/rules.h"

static Label make_label(Context *context, const Identity *original, const Plan *plan) {
    const Label *was = &original->label;
    Label label = {was->game, was->build, was->edition, plan->patches, {0}};
    for (EACH(const Symbol, symbol, plan->build->symbols)) {
        if (symbol->kind == SYMBOL_GLOBAL || plan_find(plan, STEP_PUBLISH, symbol->name)) {
            APPEND(context, label.globals, (Global){symbol->name, symbol->value});
        }
    }
    return label;
}

bool check_patched(Context *context, const PeImage *original, Patched *patched) {
    const char *fault = pe_parse(&patched->image, patched->file) == PE_VALID
                            ? pe_broken_rule(&patched->image, original)
                            : "its headers are malformed";
    if (!fault && !record_reverts_to(context, patched->file, original->file)) {
        fault = "it would not revert to the original";
    }
    return !fault ||
           fail(context, STATUS_USAGE,
                "these patches would give a bad file: %s. Check their sites and caves.", fault);
}

bool apply(Context *context, const Catalog *catalog, const Identity *original, Choice choice,
           Patched *patched) {
    *patched = (Patched){0};
    PeEdit *edit = &patched->edit;
    pe_edit_open(edit, context, &original->image);
    Plan plan;
    Program program;
    if (!choose(context, catalog, original->build, choice, &plan, &patched->skipped) ||
        !resolve(context, &plan, &program) || !link_program(&program, edit) || !record_mark(edit) ||
        !pe_edit_close(edit)) {
        return false;
    }
    patched->label = make_label(context, original, &plan);
    return record_write(edit, &patched->label, original->sha256, &patched->file) &&
           check_patched(context, &original->image, patched);
}
