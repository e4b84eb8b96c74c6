// Reads a *.patch table.
#include "patcher/tables/tables.h"

// The first five may also follow `with PATCH`.
enum { NEEDS, PAYLOAD, WRAP, WRITE, PUBLISH, IMPORT, HOOK, WITH, ON, GAME, PATCH, SUMMARY, SUFFIX };

#define CONDITIONAL "needs, payload, wrap, write, publish"
#define HEADING (1 << GAME | 1 << PATCH | 1 << SUMMARY)

static const Grammar grammar = {
    CONDITIONAL ", import, hook, with, on, game, patch, summary, suffix",
    HEADING | 1 << SUFFIX,
    HEADING,
};

// Reads the names on the rest of the line, each as a copy of `step`.
static void read_steps(Lexer *lexer, Steps *steps, Step step, const char *what) {
    do {
        step.name = step.kind == STEP_PAYLOAD ? take_word(lexer, what) : take_name(lexer, what);
        step.place = lexer->place;
        APPEND(lexer->context, *steps, step);
    } while (lexer_has_more(lexer));
}

static void read_edit(Lexer *lexer, Patch *patch, Step step) {
    step.name = take_name(lexer, step.kind == STEP_HOOK ? "the hook's name" : "a site");
    step.place = lexer->place;
    if (step.kind == STEP_WRITE) {
        step.bytes = take_bytes(lexer);
    } else {
        step.target = take_name(lexer, "a function");
    }
    bool ordered = step.kind == STEP_WRAP && lexer_has_more(lexer);
    step.order = ordered ? (int)take_number(lexer, "an order", ORDER_LAST) : ORDER_DEFAULT;
    APPEND(lexer->context, patch->steps, step);
}

static void read_step(Lexer *lexer, Patch *patch, int keyword, const char *condition) {
    static const struct {
        StepKind kind;
        const char *listed; // What the line lists, or NULL if it is one edit.
    } lines[] = {
        [NEEDS] = {STEP_NEEDS, "a patch"},
        [PAYLOAD] = {STEP_PAYLOAD, "an object file"},
        [WRAP] = {STEP_WRAP, NULL},
        [WRITE] = {STEP_WRITE, NULL},
        [PUBLISH] = {STEP_PUBLISH, "a reserved global"},
        [IMPORT] = {STEP_IMPORT, "a function"},
        [HOOK] = {STEP_HOOK, NULL},
    };
    Step step = {.kind = lines[keyword].kind, .condition = condition};
    if (keyword == IMPORT) {
        step.target = take_name(lexer, "a DLL");
        if (!string_holds_like(step.target, ".")) {
            fail_at(lexer->context, lexer->place, "expected a DLL, such as user32.dll");
        }
    }
    if (lines[keyword].listed) {
        read_steps(lexer, &patch->steps, step, lines[keyword].listed);
    } else {
        read_edit(lexer, patch, step);
    }
}

static void read_addition(Lexer *lexer, const Catalog *catalog, const Patch *patch) {
    const char *name = take_name(lexer, "a build");
    Build *build = patch->game ? find_build(catalog, patch->game, name) : NULL;
    if (build) {
        read_build_addition(lexer, build);
    } else {
        fail_at(lexer->context, lexer->place,
                "this is no build of the game named above. 'patcher list' shows the builds");
    }
}

static void read_heading(Lexer *lexer, const Catalog *catalog, Patch *patch, int keyword) {
    if (keyword == GAME) {
        patch->game = take_name(lexer, "the game's name");
        if (!find_game(catalog, patch->game) && !strings_equal(patch->game, "any")) {
            fail_at(lexer->context, lexer->place,
                    "no build table has this game. 'patcher list' shows the games");
        }
    } else if (keyword == PATCH) {
        patch->name = take_name(lexer, "the patch's name");
        patch->place = lexer->place;
        if (lexer_has_more(lexer)) {
            patch->is_helper = take_choice(lexer, "default, helper");
            patch->is_default = !patch->is_helper;
        }
    } else if (keyword == SUMMARY) {
        patch->summary = take_text(lexer, "a summary");
    } else {
        patch->suffix = take_name(lexer, "a suffix");
    }
}

bool read_patch_table(Lexer *lexer, Catalog *catalog) {
    Patch patch = {0};
    unsigned seen = 0;
    while (lexer_next_line(lexer)) {
        int keyword = take_keyword(lexer, grammar, &seen);
        if (keyword == WITH) {
            const char *condition = take_name(lexer, "a patch");
            read_step(lexer, &patch, take_choice(lexer, CONDITIONAL), condition);
        } else if (keyword == ON) {
            read_addition(lexer, catalog, &patch);
        } else if (keyword < WITH) {
            read_step(lexer, &patch, keyword, NULL);
        } else {
            read_heading(lexer, catalog, &patch, keyword);
        }
    }
    if (!require_keywords(lexer, grammar, seen)) {
        return false;
    }
    for (EACH(Step, step, patch.steps)) {
        step->owner = patch.name;
    }
    return APPEND(lexer->context, catalog->patches, patch);
}
