// Reads a *.stages table, and the stage that a `wrap` line names.
#include "patcher/tables/stage_table.h"

#include "patcher/tables/keywords.h"
#include "patcher/tables/values.h"

typedef struct {
    Stages *stages;
    Strings sites; // Those of the last `sites` line.
} Reader;

static void read_sites(Lexer *lexer, void *table) {
    Reader *reader = table;
    reader->sites = (Strings){0};
    do {
        const char *site = take_name(lexer, "a site");
        APPEND(lexer->context, reader->sites, site);
    } while (lexer_has_more(lexer));
}

static void read_stage(Lexer *lexer, void *table) {
    Reader *reader = table;
    Stage stage = {.sites = reader->sites, .name = take_name(lexer, "the stage's name")};
    stage.order = (int)take_number(lexer, "an order", ORDER_LAST);
    APPEND(lexer->context, *reader->stages, stage);
}

bool read_stages(Context *context, Source source, Stages *stages) {
    static const Keyword keywords[] = {{"sites", read_sites, 0}, {"stage", read_stage, 0}, {0}};
    Reader reader = {.stages = stages};
    return read_table(context, source, (Grammar){.keywords = keywords}, &reader);
}

static bool is_stage_of(const Stage *stage, const char *site) {
    for (size_t i = 0; i < stage->sites.count; i++) {
        if (strings_equal(stage->sites.items[i], site)) {
            return true;
        }
    }
    return false;
}

static void refuse_stage(Lexer *lexer, Stages stages, const char *site) {
    Strings names = {0};
    for (EACH(const Stage, stage, stages)) {
        if (is_stage_of(stage, site)) {
            APPEND(lexer->context, names, stage->name);
        }
    }
    fail_at(lexer->context, lexer->place,
            "expected an order from 0 to 100, or a stage of this site. Its stages are: %s",
            names.count ? list_strings(lexer->context, names) : "none");
}

int take_order(Lexer *lexer, Stages stages, const char *site) {
    if (number_comes_next(lexer)) {
        return (int)take_number(lexer, "an order", ORDER_LAST);
    }
    const char *name = take_word(lexer, "an order");
    for (EACH(const Stage, stage, stages)) {
        if (strings_equal(stage->name, name) && is_stage_of(stage, site)) {
            return stage->order;
        }
    }
    refuse_stage(lexer, stages, site);
    return ORDER_DEFAULT;
}
