// Resolves each built-in patch, each pair, and all together, on every build. It needs no game file,
// so it finds a misspelt name or a wrong convention wherever the project is built.
#include "patcher/choose.h"
#include "patcher/front/sources.h"
#include "patcher/link/check.h"
#include "patcher/link/resolve.h"
#include "patcher/load.h"
#include "patcher/tables/catalog_read.h"
#include "patcher/tables/values.h"

#include <stdio.h>
#include <stdlib.h>

static const Allocator allocator = {malloc, free};
static int passed;
static int failures;

static void judge(const Context *context, const Build *build) {
    if (failed(context)) {
        printf("FAIL %s, build %s: %s\n", build->game, build->name, context->message);
        failures++;
    } else {
        passed++;
    }
}

static void check_choice(const Plan *empty, Choice choice) {
    Context context;
    context_open(&context, allocator);
    Chosen chosen;
    Program program;
    if (choose(&context, empty, choice, &chosen) && resolve(&context, &chosen.plan, &program) &&
        chosen.skipped.count) {
        fail(&context, STATUS_USAGE, "'%s' is unavailable", chosen.skipped.items[0]);
    }
    judge(&context, empty->build);
    context_close(&context);
}

static void check_build(const Catalog *catalog, const Build *build) {
    Context context;
    context_open(&context, allocator);
    Places places;
    Plan empty = {catalog, build, &places, {0}};
    Strings names = {0};
    Build whole;
    if (read_build(&context, (Source){"", build->source.contents, false}, &whole) &&
        (whole.editions.count != build->editions.count ||
         whole.sections.count != build->sections.count || whole.is_former != build->is_former ||
         whole.is_sample != build->is_sample || !strings_equal(whole.version, build->version))) {
        fail_at(&context, build->place, "a line that identifies the build stands after a place");
    }
    if (read_places(&context, build, &places) && check_places(&context, build, &places)) {
        check_choice(&empty, (Choice){.all = !build->is_former});
    }
    for (EACH(const Site, site, places.sites)) {
        if (build->machine == PE_MACHINE_X86 && !build->is_former &&
            find_site(&places, site->name)->convention.kind == CALL_UNDECLARED) {
            fail_at(&context, site->place, "this site declares no convention");
        }
    }
    for (EACH(const Patch, patch, catalog->patches)) {
        if (patch_is_offered(catalog, patch, build->game) && !build->is_former) {
            APPEND(&context, names, patch->name);
        }
    }
    for (size_t i = 0; i < names.count; i++) {
        for (size_t j = i; j < names.count; j++) {
            const char *pair[] = {names.items[i], names.items[j]};
            check_choice(&empty, (Choice){.only = {pair, COUNT_OF(pair)}});
        }
    }
    judge(&context, build);
    context_close(&context);
}

// The catalog stops reading a built-in table at its first step.
static void check_order(const Patch *patch) {
    Context context;
    context_open(&context, allocator);
    Patch whole;
    read_patch(&context, (Source){patch->source.path, patch->source.contents, false}, patch->stages,
               &whole);
    bool is_valid = !whole.fault && !whole.suffix == !patch->suffix &&
                    !whole.group == !patch->group && !whole.howto == !patch->howto &&
                    !whole.title == !patch->title && !whole.additions.count;
    if (!is_valid) {
        printf("FAIL %s: %s\n", patch->source.path,
               whole.fault ? whole.fault : "a heading stands after a step, or it has an `on` line");
    }
    *(is_valid ? &passed : &failures) += 1;
    context_close(&context);
}

// A bare number would not say why the wrapper stands where it does.
static void check_stages_are_named(const Patch *patch) {
    Context context;
    context_open(&context, allocator);
    Steps steps = steps_of(&context, patch);
    bool are_named = true;
    for (EACH(const Step, step, steps)) {
        Bytes line = step->place.line;
        size_t last_word = line.size;
        while (last_word && line.data[last_word - 1] != ' ') {
            last_word--;
        }
        if (step->kind == STEP_WRAP && digit_value(bytes_u8(line, last_word)) < 10) {
            printf("FAIL %s:%u: name a stage here\n", step->place.path, step->place.number);
            are_named = false;
        }
    }
    *(are_named ? &passed : &failures) += 1;
    context_close(&context);
}

static size_t count_patches(const Catalog *catalog, const char *game) {
    size_t count = 0;
    for (EACH(const Patch, patch, catalog->patches)) {
        count += patch_serves(patch, game) && !patch->fault;
    }
    return count;
}

// The usual run reads only the tables in its game's folder and in patches/common.
static void check_folders(const Catalog *whole, const Build *build) {
    Context context;
    context_open(&context, allocator);
    Catalog part;
    Places places;
    Plan empty = {.catalog = &part, .build = build, .places = &places};
    if (catalog_read_builds(&context, built_in_tables, &part) &&
        catalog_read_patches(&context, &part, build->game) &&
        read_places(&context, build, &places)) {
        part.built_in_objects = built_in_objects;
        check_choice(&empty, (Choice){.all = !build->is_former});
        if (count_patches(&part, build->game) != count_patches(whole, build->game)) {
            fail(&context, STATUS_USAGE, "a patch of this game lies in another game's folder");
        }
    }
    judge(&context, build);
    context_close(&context);
}

int main(void) {
    Context context;
    context_open(&context, allocator);
    Catalog catalog;
    if (!load_catalog(&context, built_in_tables, &catalog)) {
        puts(context.message);
        return 1;
    }
    catalog.built_in_objects = built_in_objects;
    for (EACH(const Build, build, catalog.builds)) {
        check_folders(&catalog, build);
        check_build(&catalog, build);
    }
    for (EACH(const Patch, patch, catalog.patches)) {
        check_order(patch);
        check_stages_are_named(patch);
    }
    context_close(&context);
    printf("catalog: %d passed, %d failed\n", passed, failures);
    return failures || !passed;
}
