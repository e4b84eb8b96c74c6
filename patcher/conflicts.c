// Finds one conflict at a time, leaves out one of its two parties, and makes the plan again.
#include "patcher/conflicts.h"

#include "patcher/link/claims.h"

// One of the two parties to a conflict.
typedef struct {
    const Patch *patch; // The one that is in conflict itself. It may be a helper.
    bool *flags;        // For each member of the plan, whether it is that patch or brings it along.
    Strings names;      // Of the flagged patches that a user can choose.
} Party;

typedef struct {
    Party stays; // Unless the user has asked only for the other.
    Party goes;
    const char *what; // What both set, or NULL if a `conflicts` line is the cause.
    Place place;
} Conflict;

typedef struct {
    Context *context;
    const Plan *plan;
    Settlement *settlement;
} Settler;

static const Patch *named_by(const Plan *plan, const Member *member, const Step *step) {
    return find_needed(plan->catalog, plan->build->game, step->name, member->patch);
}

static const Member *find_member(const Plan *plan, const Patch *patch) {
    for (EACH(const Member, member, plan->members)) {
        if (member->patch == patch) {
            return member;
        }
    }
    return NULL;
}

static Party party_of(Context *context, const Plan *plan, const Member *member) {
    Party party = {.patch = member->patch,
                   .flags = allocate(context, plan->members.count, sizeof(bool))};
    if (party.flags) {
        party.flags[member - plan->members.items] = true;
        party.names = flag_dependents(context, plan, party.flags);
    }
    return party;
}

static bool find_declared(Context *context, const Plan *plan, Conflict *conflict) {
    for (EACH(const Member, member, plan->members)) {
        for (EACH(const Step, step, member->steps)) {
            const Member *other = step->kind == STEP_CONFLICT
                                      ? find_member(plan, named_by(plan, member, step))
                                      : NULL;
            if (other) {
                *conflict = (Conflict){.stays = party_of(context, plan, member),
                                       .goes = party_of(context, plan, other),
                                       .place = step->place};
                return true;
            }
        }
    }
    return false;
}

// A mod goes before a built-in patch, and otherwise the first by name does.
static bool find_undeclared(Context *context, const Plan *plan, Conflict *conflict) {
    DoubleClaim found;
    if (!find_double_claim(context, plan, &found)) {
        return false;
    }
    const Member *stays = found.first.member;
    const Member *goes = found.second.member;
    if (stays->patch->is_built_in && !goes->patch->is_built_in) {
        stays = found.second.member;
        goes = found.first.member;
    }
    *conflict = (Conflict){.stays = party_of(context, plan, stays),
                           .goes = party_of(context, plan, goes),
                           .what = found.what,
                           .place = found.second.step->place};
    return true;
}

static bool find_conflict(Context *context, const Plan *plan, Conflict *conflict) {
    bool is_found =
        find_declared(context, plan, conflict) || find_undeclared(context, plan, conflict);
    return is_found && !failed(context);
}

// The patch may be in a mod that the user does not have, so this is no error.
static void note_unknown_conflicts(Context *context, const Plan *plan, Strings *notes) {
    for (EACH(const Member, member, plan->members)) {
        for (EACH(const Step, step, member->steps)) {
            if (step->kind == STEP_CONFLICT && !named_by(plan, member, step)) {
                const char *note = format_string(
                    context, "Patch '%s' conflicts with '%s', but there is no patch of that name.",
                    member->patch->name, step->name);
                APPEND(context, *notes, note);
            }
        }
    }
}

static bool is_flagged(const Settler *settler, const Party *party, const Patch *patch) {
    const Plan *plan = settler->plan;
    for (size_t i = 0; i < plan->members.count; i++) {
        if (plan->members.items[i].patch == patch) {
            return party->flags[i];
        }
    }
    return false;
}

// Whether the user has named one of the party's patches.
static bool is_asked_for(const Settler *settler, const Party *party) {
    for (size_t i = 0; i < settler->settlement->patches.count; i++) {
        const Patch *patch = settler->settlement->patches.items[i];
        if (is_flagged(settler, party, patch) &&
            strings_hold(settler->settlement->named, patch->name)) {
            return true;
        }
    }
    return false;
}

// Leaving a patch out is no cure if one patch brings both parties along.
static bool is_within_one_patch(const Settler *settler, const Conflict *conflict) {
    for (size_t i = 0; i < settler->plan->members.count; i++) {
        if (conflict->stays.flags[i] && conflict->goes.flags[i]) {
            return true;
        }
    }
    return false;
}

// The party's own patch if a user can choose that, or else those that need it.
static const char *name_party(Context *context, const Party *party) {
    return party->patch->is_helper ? list_strings(context, party->names) : party->patch->name;
}

static void note_displaced(const Settler *settler, const Patch *patch, const Conflict *conflict) {
    Context *context = settler->context;
    const char *winner = name_party(context, &conflict->stays);
    const char *reason = conflict->what
                             ? format_string(context, "'%s' sets %s too", winner, conflict->what)
                             : format_string(context, "it conflicts with '%s'", winner);
    const Patch *loser = conflict->goes.patch;
    if (patch != loser && !loser->is_helper) {
        reason = format_string(context, "it needs '%s'", loser->name);
    }
    const char *note =
        format_string(context, "Patch '%s' was left out, because %s.", patch->name, reason);
    APPEND(context, settler->settlement->notes, note);
    APPEND(context, settler->settlement->displaced, patch->name);
}

static void displace(Settler *settler, const Conflict *conflict) {
    Patches kept = {0};
    for (size_t i = 0; i < settler->settlement->patches.count; i++) {
        const Patch *patch = settler->settlement->patches.items[i];
        if (is_flagged(settler, &conflict->goes, patch)) {
            note_displaced(settler, patch, conflict);
        } else {
            APPEND(settler->context, kept, patch);
        }
    }
    settler->settlement->patches = kept;
}

// False if no patch can be left out for it. The linker reports two lines that set the same thing.
static bool settle(Settler *settler, Conflict conflict) {
    Context *context = settler->context;
    if (is_within_one_patch(settler, &conflict)) {
        if (!conflict.what) {
            fail_at(context, conflict.place,
                    "one patch needs both this patch and the one that it conflicts with");
        }
        return false;
    }
    if (is_asked_for(settler, &conflict.goes)) {
        conflict =
            (Conflict){.stays = conflict.goes, .goes = conflict.stays, .what = conflict.what};
    }
    if (!is_asked_for(settler, &conflict.goes)) {
        displace(settler, &conflict);
        return true;
    }
    if (!conflict.what) {
        fail(context, STATUS_USAGE,
             "patch '%s' conflicts with '%s'. Leave out %s, or else leave out %s.",
             conflict.goes.patch->name, conflict.stays.patch->name,
             list_strings(context, conflict.goes.names),
             list_strings(context, conflict.stays.names));
    }
    return false;
}

bool plan_without_conflicts(Context *context, const Plan *empty, Settlement *settlement,
                            Plan *plan) {
    Settler settler = {.context = context, .plan = plan, .settlement = settlement};
    Conflict conflict;
    while (plan_make(context, empty, settlement->patches, plan) &&
           find_conflict(context, plan, &conflict)) {
        if (!settle(&settler, conflict)) {
            break;
        }
    }
    note_unknown_conflicts(context, plan, &settlement->notes);
    return !failed(context);
}
