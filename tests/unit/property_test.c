// For random valid images and tables, patching keeps the loader rules and reverting undoes it.
#include "pe/rules.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

#include <stdio.h>

enum { ROUNDS = 600, SITES = 6 };

static uint64_t state;

static uint32_t below(uint32_t limit) {
    state = state * 6364136223846793005u + 1442695040888963407u;
    return (uint32_t)(state >> 33) % limit;
}

// Sizes near a block or a page find the most mistakes.
static uint32_t some_size(uint32_t least) {
    static const uint32_t edges[] = {0x200, 0x1000, 0x2000};
    uint32_t size =
        below(2) ? edges[below(COUNT_OF(edges))] + below(3) - 1 : below(below(2) ? 64 : 0x1800);
    return size < least ? least : size;
}

static Blueprint random_blueprint(void) {
    Blueprint blueprint = {.block = 0x200u << below(4)};
    bool *switches[] = {&blueprint.wide,
                        &blueprint.relocations,
                        &blueprint.bound,
                        &blueprint.no_slot_directory,
                        &blueprint.no_virtual_sizes,
                        &blueprint.debug_data};
    for (size_t i = 0; i < COUNT_OF(switches); i++) {
        *switches[i] = below(2);
    }
    blueprint.text_size = some_size(FORGED_TEXT_SIZE);
    blueprint.data_size = some_size(16);
    blueprint.extra_resources = some_size(0);
    blueprint.overlay = below(2) ? some_size(0) : 0;
    return blueprint;
}

static const char *random_cave(Rig *rig, const char *kind, const PeSection *section, uint64_t end) {
    unsigned long long start = (unsigned long long)section->rva + section->size;
    return start >= end || !below(3)
               ? ""
               : format_string(&rig->context, "cave %s 0x%llx %u\n", kind, rig->image.base + start,
                               1 + below((uint32_t)(end - start)));
}

static void add_random_patch(Rig *rig, unsigned number) {
    static const char *const sites[SITES] = {"call",     "jump",     "pointer",
                                             "relative", "indirect", "entry"};
    static const char *const callees[] = {"Beep", "Sleep", "One", "Two", "entry", "c"};
    Context *context = &rig->context;
    const char *f = format_string(context, "f%u", number);
    const char *v = format_string(context, "v%u", number);
    Part parts[] = {
        {f,
         0,
         {{rig_join(rig, "next_", f), 1, USE_CALL}, {NULL, 6, USE_CALL}, {NULL, 12, USE_POINTER}},
         PART_CODE,
         0x90,
         0,
         NULL},
        {v, 0, {{NULL, 0, USE_POINTER}}, PART_ZERO, 3, 0, NULL},
        {rig_join(rig, f, "u"),
         12,
         {{f, 0, USE_RVA}, {f, 4, USE_RVA}, {f, 8, USE_RVA}},
         PART_CONSTANTS,
         0,
         0,
         ".pdata"},
    };
    parts[0].size = some_size(20);
    parts[0].uses[1].symbol = callees[below(COUNT_OF(callees))];
    parts[0].uses[2].symbol = below(2) ? v : NULL;
    parts[1].size = some_size(8);
    if (below(2)) {
        parts[1].kind = PART_DATA;
        parts[1].uses[0].symbol = f;
    }
    rig_add_object(rig, rig_join(rig, f, ".o"), parts, COUNT_OF(parts));
    const char *site = sites[below(SITES)];
    rig_add_patch(
        rig, f,
        format_string(
            context,
            "payload %s.o\nwrap %s %s %u\nimport kernel32.dll Beep Sleep One\nimport other.dll Two",
            f, site, f, below(101)));
}

TEST(random_images_and_tables_keep_the_rules_and_revert) {
    for (unsigned seed = 1; seed <= ROUNDS; seed++) {
        state = seed;
        Rig *rig = rig_forge(random_blueprint());
        const PeSection *sections = rig->image.sections;
        const char *lines = rig_join(rig, "const c 5\n", rig_forged_sites(rig));
        lines = rig_join(
            rig, lines,
            random_cave(rig, "code", &sections[0], sections[0].rva + sections[0].raw_size));
        lines = rig_join(rig, lines, random_cave(rig, "data", &sections[1], sections[2].rva));
        rig_add_build(rig, lines);
        for (unsigned i = below(4); i < 4; i++) {
            add_random_patch(rig, i);
        }
        if (!CHECK(rig_apply_all(rig) && rig_round_trips(rig) &&
                   !pe_broken_rule(&rig->patched.image, NULL))) {
            printf("  seed %u: %s\n", seed, rig->context.message);
            return;
        }
    }
}
