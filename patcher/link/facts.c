// Makes a constant of each fact that a payload asks for.
#include "patcher/link/facts.h"

#include "patcher/link/word_table.h"
#include "patcher/version.h"
#include "pe/base/buffer.h"

static const char *chosen_patches(const Program *program) {
    Strings names = {0};
    for (EACH(const Member, member, program->plan->members)) {
        if (!member->patch->is_helper) {
            APPEND(program->context, names, member->patch->name);
        }
    }
    return list_strings(program->context, names);
}

// 0xRRGGBB, or -1 as an int if no patch sets the colour.
static uint32_t value_of(const Plan *plan, const Colour *colour) {
    for (EACH(const Member, member, plan->members)) {
        for (EACH(const Step, step, member->steps)) {
            if (step->kind == STEP_COLOUR && strings_alike(step->name, colour->name)) {
                return step->rgb;
            }
        }
    }
    return UINT32_MAX;
}

// The colour that a payload knows as `name`, or NULL. C has "_" where a table may have "-".
static const Colour *colour_named(const Program *program, const char *name) {
    const Game *game = find_game(program->plan->catalog, program->build->game);
    for (EACH(const Colour, colour, game->colours)) {
        const char *own = join_strings(program->context, colour->name, "_colour");
        if (strings_equal(as_identifier(program->context, own), name)) {
            return colour;
        }
    }
    return NULL;
}

static void put_fact(Buffer *out, const Program *program, const char *name) {
    const Colour *colour = colour_named(program, name);
    if (colour) {
        buffer_put_number(out, value_of(program->plan, colour), 4);
    } else if (strings_equal(name, "patcher_version")) {
        buffer_put_string(out, PATCHER_VERSION);
    } else if (strings_equal(name, "patcher_game")) {
        buffer_put_string(out, program->build->game);
    } else if (strings_equal(name, "patcher_patches")) {
        buffer_put_string(out, chosen_patches(program));
    }
}

Chunk *provide_fact(Program *program, const char *name, const Patch *asker) {
    if (find_fact(program, name)) {
        return find_fact(program, name);
    }
    Buffer contents = {.context = program->context};
    put_fact(&contents, program, name);
    if (contents.size) {
        return add_fact(program, name, buffer_bytes(&contents), asker->name);
    }
    if (asker->is_built_in && !find_fact(program, "word_texts")) {
        add_word_table(program, asker->name);
    }
    return find_fact(program, name);
}
