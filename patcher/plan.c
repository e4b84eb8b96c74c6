// Turns patch names into a plan.
#include "patcher/plan.h"

bool strings_hold(Strings strings, const char *string) {
    for (size_t i = 0; i < strings.count; i++) {
        if (strings_equal(strings.items[i], string)) {
            return true;
        }
    }
    return false;
}

const Step *plan_find(const Plan *plan, StepKind kind, const char *name) {
    for (EACH(const Step, step, plan->steps)) {
        if (step->kind == kind && strings_equal(step->name, name)) {
            return step;
        }
    }
    return NULL;
}

static bool counts(const Step *step, Strings names) {
    return !step->condition || strings_hold(names, step->condition);
}

// Adds what the named patches need. A patch that comes along may switch on more `with` lines.
static void add_needs(Context *context, const Plan *plan, Strings *names) {
    for (size_t before = 0; before != names->count;) {
        before = names->count;
        for (size_t i = 0; i < before; i++) {
            const Patch *patch = find_patch(plan->catalog, plan->build->game, names->items[i]);
            for (EACH(const Step, step, patch->steps)) {
                if (step->kind == STEP_NEEDS && counts(step, *names) &&
                    !strings_hold(*names, step->name)) {
                    APPEND(context, *names, step->name);
                }
            }
        }
    }
}

static void add_steps(Context *context, Plan *plan, Steps steps, Strings names) {
    for (EACH(const Step, step, steps)) {
        if (counts(step, names)) {
            APPEND(context, plan->steps, *step);
        }
    }
}

bool plan_make(Context *context, const Catalog *catalog, const Build *build, Strings names,
               Plan *plan) {
    *plan = (Plan){.catalog = catalog, .build = build};
    Strings all = {0};
    for (size_t i = 0; i < names.count; i++) {
        APPEND(context, all, names.items[i]);
    }
    add_needs(context, plan, &all);
    for (EACH(const Patch, patch, catalog->patches)) {
        if (!strings_hold(all, patch->name) ||
            find_patch(catalog, build->game, patch->name) != patch) {
            continue;
        }
        add_steps(context, plan, patch->steps, all);
        if (!patch->is_helper) {
            APPEND(context, plan->patches, patch->name);
        }
    }
    return !failed(context);
}
