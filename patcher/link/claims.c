// Files each line under the name of what it sets, until a name comes up twice.
#include "patcher/link/claims.h"

#include "patcher/tables/resource_keys.h"
#include "pe/string_block.h"

typedef struct {
    Context *context;
    const Game *game;
    LIST(Claim) claims;
    Index names;
    DoubleClaim *found;
} Search;

// What a line sets, or NULL if it is no such line.
static const char *claimed_by(const Search *search, const Step *step) {
    switch (step->kind) {
    case STEP_STRING:
    case STEP_RESOURCE:
        return step->name;
    case STEP_COLOUR:
        return join_strings(search->context, "colour ",
                            find_colour(search->game, step->name)->name);
    case STEP_SUPPLY:
        return format_string(search->context, "%s of %s", step->name,
                             lower_case(search->context, step->dll));
    default:
        return NULL;
    }
}

// Strings may share their block with each other, but not with a line for the whole of it.
static bool is_taken(Search *search, Claim claim, const char *name, bool is_shared) {
    const IndexEntry *entry = index_find(search->names, name);
    if (!entry || !search->claims.items) {
        index_add(search->context, &search->names, name, search->claims.count);
        APPEND(search->context, search->claims, claim);
        return false;
    }
    Claim first = search->claims.items[entry->at];
    if (is_shared && first.step->kind == STEP_STRING) {
        return false;
    }
    *search->found =
        (DoubleClaim){.what = claimed_by(search, first.step), .first = first, .second = claim};
    return true;
}

static bool is_double(Search *search, Claim claim) {
    const char *name = claimed_by(search, claim.step);
    if (!name || failed(search->context)) {
        return false;
    }
    if (is_taken(search, claim, name, false)) {
        return true;
    }
    if (claim.step->kind != STEP_STRING) {
        return false;
    }
    const char *block = resource_words(search->context, (PeKey){.number = PE_TYPE_STRINGS},
                                       pe_block_of(claim.step->id.number));
    return !failed(search->context) && is_taken(search, claim, block, true);
}

bool find_double_claim(Context *context, const Plan *plan, DoubleClaim *found) {
    Search search = {
        .context = context, .game = find_game(plan->catalog, plan->build->game), .found = found};
    for (EACH(const Member, member, plan->members)) {
        for (EACH(const Step, step, member->steps)) {
            if (is_double(&search, (Claim){.member = member, .step = step})) {
                return true;
            }
        }
    }
    return false;
}

bool check_claims(Context *context, const Plan *plan) {
    DoubleClaim found;
    if (find_double_claim(context, plan, &found)) {
        Place first = found.first.step->place;
        fail_at(context, found.second.step->place,
                "patch '%s' sets %s too, at %s:%u. Leave one of the two out",
                found.first.member->patch->name, found.what, first.path, first.number);
    }
    return !failed(context);
}
