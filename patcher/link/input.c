// Follows the `needs` of a plan backwards.
#include "patcher/link/input.h"

static bool brings_a_flagged_one(const Member *member, const bool *flags) {
    for (EACH(const size_t, brought, member->brings)) {
        if (flags[*brought]) {
            return true;
        }
    }
    return false;
}

Strings flag_dependents(Context *context, const Plan *plan, bool *flags) {
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        for (size_t i = 0; i < plan->members.count; i++) {
            if (!flags[i] && brings_a_flagged_one(&plan->members.items[i], flags)) {
                flags[i] = true;
                has_grown = true;
            }
        }
    }
    Strings names = {0};
    for (size_t i = 0; i < plan->members.count; i++) {
        const Patch *patch = plan->members.items[i].patch;
        if (flags[i] && !patch->is_helper && !strings_hold(names, patch->name)) {
            APPEND(context, names, patch->name);
        }
    }
    return names;
}
