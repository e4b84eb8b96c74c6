// Adds to the chosen patches all those that they need, and picks the lines that apply to the build.
#include "patcher/plan.h"

// A `with ... needs` line whose condition is not in yet.
typedef struct {
    const Patch *condition;
    const Patch *needed;
} ConditionalNeed;

typedef struct {
    // Its position among the members, from 1. It is 0 if the patch is not in the plan, and SIZE_MAX
    // if it is in but the members have not been numbered yet.
    size_t number;
    Steps steps;
} PatchState;

typedef struct {
    Context *context;
    const Catalog *catalog;
    const Game *game;
    const char *build;
    Patches taken;
    PatchState *states; // One for each patch of the catalog.
    LIST(ConditionalNeed) waiting;
} Planner;

static PatchState *state_of(const Planner *planner, const Patch *patch) {
    return &planner->states[patch - planner->catalog->patches.items];
}

static void take(Planner *planner, const Patch *patch) {
    if (patch && !state_of(planner, patch)->number) {
        state_of(planner, patch)->number = SIZE_MAX;
        APPEND(planner->context, planner->taken, patch);
    }
}

// NULL if `name` is, or after an error.
static const Patch *find_named(const Planner *planner, const Patch *asker, const Step *step,
                               const char *name) {
    if (!name) {
        return NULL;
    }
    const Patch *patch = find_needed(planner->catalog, planner->game->name, name, asker);
    if (!patch) {
        fail_at(planner->context, step->place, "there is no patch '%s' for this game", name);
    }
    return patch;
}

static bool is_for(const Step *step, const char *build) {
    return step->build && strings_equal(step->build, build);
}

static const Patch *require_helper(const Planner *planner, const char *name, Place place) {
    const Patch *helper = find_helper(planner->catalog, planner->game, name);
    if (!helper) {
        fail_at(planner->context, place, "there is no patch '%s' for this game", name);
    }
    return helper;
}

static void refuse_colour(const Planner *planner, const Step *step) {
    Strings names = {0};
    for (EACH(const Colour, colour, planner->game->colours)) {
        APPEND(planner->context, names, colour->name);
    }
    fail_at(planner->context, step->place, "this game has no such colour. Its colours are: %s",
            names.count ? list_strings(planner->context, names) : "none");
}

// The helper that the game's table names for a picture or a colour, or NULL.
static const Patch *helper_for(const Planner *planner, const Step *step) {
    if (step->kind == STEP_COLOUR) {
        const Colour *colour = find_colour(planner->game, step->name);
        if (colour) {
            return require_helper(planner, colour->helper, colour->place);
        }
        refuse_colour(planner, step);
    }
    if (step->kind == STEP_RESOURCE && (!step->build || is_for(step, planner->build))) {
        const Pictures *pictures = find_pictures(planner->game, step->type, step->id);
        if (pictures) {
            return require_helper(planner, pictures->helper, pictures->place);
        }
    }
    return NULL;
}

// The patch that comes along because of this line, or NULL.
static const Patch *brought_by(const Planner *planner, const Patch *asker, const Step *step) {
    if (step->kind == STEP_NEEDS) {
        return find_named(planner, asker, step, step->name);
    }
    return helper_for(planner, step);
}

static void take_needs(Planner *planner, const Patch *patch) {
    if (patch->fault) {
        fail_again(planner->context, STATUS_USAGE, patch->fault);
    }
    Steps steps = steps_of(planner->context, patch);
    state_of(planner, patch)->steps = steps;
    for (EACH(const Step, step, steps)) {
        const Patch *condition = find_named(planner, patch, step, step->condition);
        const Patch *needed = brought_by(planner, patch, step);
        if (condition && needed) {
            APPEND(planner->context, planner->waiting, (ConditionalNeed){condition, needed});
        } else {
            take(planner, needed);
        }
    }
}

// A patch that comes along may switch on more `with` lines.
static void take_all_needs(Planner *planner) {
    for (size_t i = 0; i < planner->taken.count && !failed(planner->context); i++) {
        take_needs(planner, planner->taken.items[i]);
        // Once nothing else is left to do, the waiting lines are tried until one takes a patch.
        for (size_t j = 0; i + 1 == planner->taken.count && j < planner->waiting.count; j++) {
            if (state_of(planner, planner->waiting.items[j].condition)->number) {
                take(planner, planner->waiting.items[j].needed);
            }
        }
    }
}

// A line for this build takes the place of one for all builds, and either that of another build's.
static bool is_replaced(Steps steps, Index names, const Step *step, const char *build) {
    for (NAMED(entry, names, step->name)) {
        const Step *other = &steps.items[entry->at];
        if (other->kind == step->kind && !is_for(step, build) &&
            (is_for(other, build) || (step->build && !other->build))) {
            return true;
        }
    }
    return false;
}

static size_t position_of(const Planner *planner, const Patch *patch) {
    return state_of(planner, patch)->number - 1;
}

// `condition` is the patch of the step's `with`, or NULL.
static void add_step(const Planner *planner, Member *member, const Step *step,
                     const Patch *condition) {
    member->steps.items[member->steps.count++] = *step;
    if (condition) {
        APPEND(planner->context, member->needs, position_of(planner, condition));
    }
    const Patch *brought = brought_by(planner, member->patch, step);
    if (brought) {
        APPEND(planner->context, member->brings, position_of(planner, brought));
    }
    // The helper of a picture or a colour lends the patch no names, since it never asked for any.
    if (brought && step->kind == STEP_NEEDS) {
        APPEND(planner->context, member->needs, position_of(planner, brought));
    }
}

static void add_steps(const Planner *planner, Member *member) {
    Steps steps = state_of(planner, member->patch)->steps;
    Index names = {0};
    for (size_t i = 0; member->patch->additions.count && i < steps.count; i++) {
        index_add(planner->context, &names, steps.items[i].name, i);
    }
    if (!RESERVE(planner->context, member->steps, steps.count)) {
        return;
    }
    for (EACH(const Step, step, steps)) {
        if (is_replaced(steps, names, step, planner->build)) {
            continue;
        }
        if (step->build && !is_for(step, planner->build)) {
            APPEND(planner->context, member->left_out, *step);
            continue;
        }
        const Patch *condition = find_named(planner, member->patch, step, step->condition);
        if (!condition || state_of(planner, condition)->number) {
            add_step(planner, member, step, condition);
        }
    }
}

bool plan_make(Context *context, const Plan *empty, Patches chosen, Plan *plan) {
    const Catalog *catalog = empty->catalog;
    Planner planner = {
        .context = context,
        .catalog = catalog,
        .game = find_game(catalog, empty->build->game),
        .build = empty->build->name,
        .states = allocate(context, catalog->patches.count, sizeof(PatchState)),
    };
    *plan = *empty;
    if (!planner.states) {
        return false;
    }
    for (size_t i = 0; i < chosen.count; i++) {
        take(&planner, chosen.items[i]);
    }
    take_all_needs(&planner);
    for (EACH(const Patch, patch, catalog->patches)) {
        if (state_of(&planner, patch)->number &&
            APPEND(context, plan->members, (Member){.patch = patch})) {
            state_of(&planner, patch)->number = plan->members.count;
        }
    }
    for (size_t i = 0; i < plan->members.count && !failed(context); i++) {
        add_steps(&planner, &plan->members.items[i]);
    }
    return !failed(context);
}
