// Each input is explained by the thing in it that is most like a game.
#include "patcher/front/refusal.h"

enum { MOST_EXPLAINED = 4 };

typedef enum {
    WEIGHT_NOTHING,
    WEIGHT_OTHER_PROGRAM,
    WEIGHT_UNREAD,
    WEIGHT_COMPANION,
    WEIGHT_LIKELY,
    WEIGHT_SIMILAR,
    WEIGHT_DAMAGED,
} Weight;

bool require_usable(Context *context, const char *path, const Identity *identity) {
    if (identity->state == STATE_DAMAGED) {
        return fail(context, STATUS_DAMAGED,
                    "%s has been changed or damaged since it was patched. %s %s", path,
                    identity->problem,
                    identity->original.size ? "You can still get the original back from it."
                                            : "Patch an untouched original again.");
    }
    if (identity->state == STATE_UNSUPPORTED) {
        return fail(context, STATUS_UNSUPPORTED, "%s is not supported. %s", path,
                    identity->problem);
    }
    return true;
}

static Weight weight_of(const Candidate *candidate) {
    if (!candidate) {
        return WEIGHT_NOTHING;
    }
    if (candidate->identity->state == STATE_DAMAGED) {
        return WEIGHT_DAMAGED;
    }
    if (candidate->identity->companion) {
        return WEIGHT_COMPANION;
    }
    if (candidate->identity->similar_game) {
        return WEIGHT_SIMILAR;
    }
    if (candidate->is_likely) {
        return WEIGHT_LIKELY;
    }
    return candidate->is_unread ? WEIGHT_UNREAD : WEIGHT_OTHER_PROGRAM;
}

// NULL if the input has none that could explain it. A table is no program, and that is no fault.
static const Candidate *find_heaviest(const Inventory *inventory, const Input *input) {
    const Candidate *best = NULL;
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (candidate->input == input->path && (candidate->member || !input->is_mod) &&
            weight_of(candidate) > weight_of(best)) {
            best = candidate;
        }
    }
    return best;
}

// "" if all of the input could be looked into, but for `told`.
static const char *explain_unread(Context *context, const Inventory *inventory, const Input *input,
                                  const Candidate *told) {
    const Candidate *first = NULL;
    size_t count = 0;
    for (EACH(const Candidate, candidate, inventory->candidates)) {
        if (candidate->input == input->path && candidate->is_unread && candidate != told) {
            first = first ? first : candidate;
            count++;
        }
    }
    if (!first) {
        return "";
    }
    return format_string(context, " %s%s could not be searched. %s", first->path,
                         count > 1 ? ", among others," : "", first->identity->problem);
}

static const char *explain_search(Context *context, const Catalog *catalog, const Input *input) {
    if (input->is_cut_short) {
        return "The search stopped after 128 MiB, before it reached the larger programs and "
               "archives. Use the game's own file, or the archive that has it.";
    }
    if (input->is_folder || input->is_disc) {
        return format_string(
            context,
            "The search went six folders down, and looked for these names: %s.%s Use the game's "
            "own file, or a disc that has it.",
            list_strings(context, sought_names(context, catalog)),
            input->is_folder ? " It also opened the programs and archives in the top three levels."
                             : "");
    }
    return "Use a disc, folder or archive that has the game.";
}

const char *explain_empty(Context *context, const Catalog *catalog, const Inventory *inventory,
                          const Input *input) {
    const Candidate *best = find_heaviest(inventory, input);
    if (input->is_mod || weight_of(best) > WEIGHT_UNREAD) {
        return NULL;
    }
    if (weight_of(best) == WEIGHT_UNREAD) {
        return format_string(context, "It is %s in which no game was found.%s%s%s", input->kind,
                             explain_unread(context, inventory, input, NULL),
                             input->is_cut_short ? " " : "",
                             input->is_cut_short ? explain_search(context, catalog, input) : "");
    }
    if (input->is_cut_short) {
        return format_string(context, "It is %s in which no game was found. %s", input->kind,
                             explain_search(context, catalog, input));
    }
    const char *other = "";
    if (best) {
        other = format_string(context, "It has %s. %s", *best->member ? best->member : "one file",
                              best->identity->problem);
    }
    return format_string(context, "It is %s with no game in it. %s", input->kind,
                         best ? other : explain_search(context, catalog, input));
}

// Returns the message, and sets `status`.
static const char *explain_input(Context *context, const Catalog *catalog,
                                 const Inventory *inventory, const Input *input, Status *status) {
    const Candidate *best = find_heaviest(inventory, input);
    *status = STATUS_UNSUPPORTED;
    if (weight_of(best) > WEIGHT_UNREAD) {
        // An error needs no memory.
        Context refusal = {0};
        require_usable(&refusal, best->path, best->identity);
        *status = refusal.status;
        return join_strings(context, refusal.message,
                            explain_unread(context, inventory, input, best));
    }
    if (input->is_mod) {
        return format_string(context, "%s is a mod. Give it together with the game that it is for.",
                             input->path);
    }
    return format_string(context, "%s is not supported. %s", input->path,
                         explain_empty(context, catalog, inventory, input));
}

const Candidate *fail_without_game(Context *context, const Catalog *catalog,
                                   const Inventory *inventory) {
    const Input *first = inventory->inputs.items;
    const Candidate *culprit = find_heaviest(inventory, first);
    for (EACH(const Input, input, inventory->inputs)) {
        const Candidate *best = find_heaviest(inventory, input);
        if (weight_of(best) > weight_of(culprit)) {
            first = input;
            culprit = best;
        }
    }
    Status status;
    const char *message = explain_input(context, catalog, inventory, first, &status);
    size_t explained = 1;
    for (EACH(const Input, input, inventory->inputs)) {
        if (input != first && !input->is_mod && explained++ < MOST_EXPLAINED) {
            Status other_status;
            const char *line = explain_input(context, catalog, inventory, input, &other_status);
            message = join_strings(context, message, join_strings(context, "\n", line));
        }
    }
    fail_again(context, status, message);
    if (explained > MOST_EXPLAINED && context->status == status) {
        extend_error(context, "\nThe other files have no game either.");
    }
    return weight_of(culprit) > WEIGHT_UNREAD ? culprit : NULL;
}
