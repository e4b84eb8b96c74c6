// Each target goes on past its parser to a patched file where it can, since what a parser lets
// through is as dangerous as what it trips over.
#include "tests/fuzz/targets.h"

#include "patcher/author/diff.h"
#include "patcher/author/extract.h"
#include "patcher/author/pattern.h"
#include "patcher/link/object.h"
#include "patcher/link/sites.h"
#include "patcher/media/cue.h"
#include "patcher/media/inflate.h"
#include "patcher/record/record_format.h"
#include "pe/bitmap.h"
#include "pe/res_file.h"
#include "pe/version.h"
#include "tests/support/pack.h"
#include "tests/support/pictures.h"
#include "tests/support/rig.h"
#include "tests/support/searching.h"

#include <stdlib.h>
#include <string.h>

static bool is_printable(const char *text) {
    for (Bytes rest = bytes_of_string(text); rest.size;) {
        uint32_t character = utf8_take(&rest);
        if (is_control(character) && character != '\n') {
            return false;
        }
    }
    return true;
}

static bool patches_or_explains(Rig *rig) {
    if (rig_apply_all(rig)) {
        return rig_round_trips(rig);
    }
    if (failed(&rig->context)) {
        return rig->context.message[0] && is_printable(rig->context.message);
    }
    const char *problem = rig->identity.problem;
    return problem ? is_printable(problem) : rig->identity.state == STATE_PATCHED;
}

// The first six bytes near the entry point that can move, so that most inputs get as far as
// linking.
static const char *entry_site(Rig *rig) {
    const Build build = {.machine = rig->image.machine};
    uint32_t rva = rig->image.entry + 5;
    for (int tries = 0; tries < 256; tries++, rva++) {
        Site site = {.kind = SITE_ENTRY, .expected = bytes_limit(pe_bytes_at(&rig->image, rva), 6)};
        if (!site_fault(&build, &site)) {
            break;
        }
    }
    return rig_site(rig, "start", "entry", rva, 6);
}

static bool fuzz_pe(Bytes input) {
    static const Part parts[] = {
        {"f",
         40,
         {{"next_f", 1, USE_CALL},
          {"Beep", 6, USE_CALL},
          {"Extra", 11, USE_CALL},
          {"v", 16, USE_POINTER}},
         PART_CODE,
         0,
         0,
         NULL},
        {"v", 8, {{"f", 0, USE_POINTER}}, PART_DATA, 0, 0, NULL},
        {"u",
         12,
         {{"f", 0, USE_RVA}, {"f", 4, USE_RVA}, {"v", 8, USE_RVA}},
         PART_CONSTANTS,
         0,
         0,
         ".pdata"},
    };
    Rig *rig = rig_open();
    if (rig_use(rig, input) && input.size % 8) { // The rest go the way of a refusal.
        rig_add_build(rig, entry_site(rig));
        rig_add_patch(
            rig, "p",
            input.size % 8 == 1
                ? "string 1 a\nresource version 1 p.o"
                : "payload p.o\nwrap start f\nimport kernel32.dll Beep\nimport x.dll Extra");
        rig_add_object(rig, "p.o", parts, COUNT_OF(parts));
    }
    rig_add_text(rig, "toy.game", "game toy Toy\nprogram mines\nrefuse peek 1. old");
    return patches_or_explains(rig);
}

static bool fuzz_version(Bytes input) {
    PeImage image = {.file = input, .page = 0x1000, .section_count = 1};
    uint32_t rva = 0x3000; // As in a forged image.
    image.sections[0] =
        (PeSection){.rva = rva, .size = (uint32_t)input.size, .raw_size = (uint32_t)input.size};
    image.directories[PE_RESOURCES].rva = rva;
    PeVersion version;
    pe_read_version(&image, &version);
    return strlen(version.description) < sizeof version.description &&
           strlen(version.internal_name) < sizeof version.internal_name;
}

// The input is a patch table, then after a form feed more lines for the build, then a game table.
static bool fuzz_tables(Bytes input) {
    static const Part parts[] = {
        {"f", 16, {{"next_f", 1, USE_CALL}, {"a", 8, USE_CALL}}, PART_CODE, 0, 0, NULL},
        {"g", 16, {{"next_g", 1, USE_CALL}, {"z", 8, USE_POINTER}}, PART_CODE, 0, 0, NULL},
        {"h", 1, {{0}}, PART_CODE, 0xc3, 0, NULL},
        {"z", 64, {{0}}, PART_ZERO, 0, 0, NULL},
    };
    Bytes tables[5] = {{0}};
    for (size_t i = 0; i < COUNT_OF(tables) && input.size; i++) {
        const uint8_t *end = memchr(input.data, '\f', input.size);
        tables[i] = end ? bytes_limit(input, (size_t)(end - input.data)) : input;
        input = bytes_from(input, tables[i].size + 1);
    }
    Rig *rig = rig_forge((Blueprint){.relocations = true, .bound = true});
    rig_add(rig, "p.patch", tables[0]);
    rig_add_build(rig, rig_join(rig, rig_forged_sites(rig), copy_string(&rig->context, tables[1])));
    if (tables[2].size) {
        rig_add(rig, "toy.game", tables[2]);
    }
    rig_add_text(rig, "q.patch", "game any\npatch q helper\nsummary Q\npayload p.o\nwrap jump h");
    // The last two pieces are a language file and the object's annotations.
    rig_add(rig, "w.txt", tables[3]);
    Bytes english = bytes_of_string("[common]\nok = &OK\n[toy]\nscore = %s: %d\nundo = &Undo");
    APPEND(&rig->context, rig->sources, (Source){"patches/languages/en.txt", english, true});
    Bytes object = forged_bytes(forge_object(&rig->context, false, parts, COUNT_OF(parts)));
    const char *annotated = join_bytes(&rig->context, object, tables[4]);
    rig_add(rig, "p.o", bytes_of(annotated, object.size + tables[4].size));
    return patches_or_explains(rig);
}

// Wraps a site with the object's first function, and imports whatever it lacks.
static bool fuzz_object(Bytes input) {
    Rig *rig =
        rig_forge((Blueprint){.wide = bytes_u16(input, 0) == PE_MACHINE_X64, .relocations = true});
    Object object;
    if (!object_read(&rig->context, input, &object)) {
        return is_printable(rig->context.message);
    }
    const char *lines = "payload p.o\n";
    bool wraps = false;
    for (size_t i = 0; i < object.symbols.count && i < 200; i++) {
        const ObjectSymbol *symbol = &object.symbols.items[i];
        if (symbol->is_public && (!symbol->section || !wraps)) {
            lines = rig_join(rig, lines,
                             format_string(&rig->context, "%s %s\n",
                                           symbol->section ? "wrap call" : "import x.dll",
                                           symbol->name));
            wraps |= symbol->section != 0;
        }
    }
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_patch(rig, "p", lines);
    rig_add(rig, "p.o", input);
    return patches_or_explains(rig);
}

static bool reads_safely(Rig *rig, Bytes file) {
    Record record;
    return record_read(&rig->context, file, &record) && record.original.size <= file.size &&
           (record.state != RECORD_INTACT || record.original.size) &&
           (!record.problem || is_printable(record.problem));
}

// Once as it is, and once with the sums put right, which a fuzzer could never do.
static bool fuzz_record(Bytes input) {
    Rig *rig = rig_open();
    size_t at = bytes_u32(input, input.size - BACK_RECORD_AT);
    bool safe = reads_safely(rig, input);
    uint8_t *copy = allocate_raw(&rig->context, input.size);
    if (!copy || !bytes_has(input, at, TRAILER_SIZE)) {
        return safe;
    }
    store_bytes(copy, input);
    record_seal(&rig->context, copy, input.size);
    return safe && reads_safely(rig, bytes_of(copy, input.size));
}

static bool fuzz_container(Bytes input) {
    return is_printable(search_bytes(&rig_open()->context, input));
}

// The input starts at the first volume descriptor, so that it can be small.
static bool fuzz_disc(Bytes input) {
    enum { UNUSED = 0x8000 };
    Context *context = &rig_open()->context;
    uint8_t *disc = allocate(context, UNUSED + input.size, 1);
    store_bytes(disc + UNUSED, input);
    return is_printable(search_bytes(context, bytes_of(disc, UNUSED + input.size)));
}

// The input starts at the sector of the first volume descriptor. Its size chooses the kind of
// image.
static bool fuzz_raw_disc(Bytes input) {
    static const size_t starts[] = {16 * 2352, (150 + 16) * 2048, (150 + 16) * 2352};
    Context *context = &rig_open()->context;
    size_t start = starts[input.size % COUNT_OF(starts)];
    uint8_t *image = allocate(context, start + input.size, 1);
    if (start == starts[0]) {
        memset(image + 1, 0xff, 10);
    }
    store_bytes(image + start, input);
    return is_printable(search_bytes(context, bytes_of(image, start + input.size)));
}

// The input is the rest of a program.
static bool fuzz_extractor(Bytes input) {
    Context *context = &rig_open()->context;
    Bytes program = bytes_of(join_bytes(context, bytes_of_string("MZ"), input), 2 + input.size);
    return is_printable(search_bytes(
        context, forged_bytes(pack_zip(context, FILES({"x", program}), (ZipStyle){0}))));
}

static bool fuzz_deflate_64(Bytes input) {
    enum { MOST_PIECES = 40 };
    Inflater *inflater = inflater_make(&rig_open()->context, DEFLATE_64);
    inflater_start(inflater, extent_of(input), false);
    // The window is part of one allocation, so the sanitizer would not see every overrun of it.
    Bytes piece = inflater_next(inflater);
    for (int i = 0; i < MOST_PIECES && piece.size && piece.size <= (32 << 10) + 0xffff + 3; i++) {
        piece = inflater_next(inflater);
    }
    return piece.size <= (32 << 10) + 0xffff + 3;
}

static bool fuzz_cue(Bytes input) {
    Bytes name = cue_image_name(input);
    return !name.size ||
           (name.data >= input.data && name.data + name.size <= input.data + input.size);
}

static bool fuzz_picture(Bytes input) {
    Rig *rig = rig_forge((Blueprint){0});
    Bytes model = forged_bytes(paint_bmp(&rig->context, (Picture){40, 4, 16, .width = 7}));
    Bytes bitmap;
    bool is_bitmap = pe_bitmap_from_file(&rig->context, input, &bitmap);
    // A few runs can make a huge picture, and patching with it would only slow the fuzzer down.
    if (is_bitmap && bitmap.size > 1 << 15) {
        return true;
    }
    if (is_bitmap) {
        pe_convert_bitmap(&rig->context, bitmap, bytes_from(model, 14));
    }
    rig_add_build(rig, "");
    rig_add_patch(rig, "p", is_bitmap ? "resource bitmap 1 a" : "resource icon 1 a");
    rig_add(rig, "a", input);
    return patches_or_explains(rig);
}

// What is taken from a .res file must come back from the one that we write.
static bool fuzz_res(Bytes input) {
    static const uint32_t types[] = {PE_TYPE_MENU, PE_TYPE_DIALOG, PE_TYPE_ACCELERATORS};
    Context *context = &rig_open()->context;
    bool holds = true;
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        PeResource resource = {.type = {.number = types[i]}, .id = {.number = 80}};
        Bytes again;
        if (!pe_resource_from_file(context, input, resource.type, resource.id, &resource.data)) {
            Bytes file = pe_resource_to_res_file(context, &resource);
            holds &= !pe_resource_from_file(context, file, resource.type, resource.id, &again) &&
                     bytes_equal(again, resource.data);
        }
    }
    return holds;
}

// The draft's table must have no mistake, and its files must stay in their folder.
static bool draft_is_sound(Rig *rig, const Draft *draft) {
    rig_add(rig, "p.patch", buffer_bytes(&draft->table));
    for (EACH(const DraftFile, file, draft->files)) {
        if (strpbrk(file->name, "/\\:") || file->name[0] == '.') {
            return false;
        }
        rig_add(rig, file->name, file->contents);
    }
    return patches_or_explains(rig) && !rig->catalog.faults.count &&
           !rig->catalog.patches.items[0].fault;
}

// The input is a program, whose resources are extracted and then put into another.
static bool fuzz_extract(Bytes input) {
    Rig *rig = rig_forge((Blueprint){0});
    rig_add_build(rig, "");
    rig_identify(rig);
    PeImage image;
    Draft draft = draft_open(&rig->context, "p");
    Extraction from = {
        .catalog = &rig->catalog, .game = find_game(&rig->catalog, "toy"), .program = &image};
    if (pe_parse(&image, input) != PE_VALID || !draft_from_resources(&draft, from)) {
        return is_printable(rig->context.message);
    }
    return draft_is_sound(rig, &draft);
}

// The input is an edited copy, a debugger's list or a pattern. A patch that is written must apply.
static bool fuzz_edits(Bytes input) {
    Rig *rig = rig_forge((Blueprint){.relocations = true});
    rig_add_build(rig, rig_forged_sites(rig));
    rig_identify(rig);
    Pattern pattern;
    Matches matches;
    if (read_pattern(&rig->context, copy_string(&rig->context, input), &pattern)) {
        return find_matches(&rig->context, &rig->image, &pattern, &matches) ||
               is_printable(rig->context.message);
    }
    take_error(&rig->context);
    Draft draft = draft_open(&rig->context, "p");
    if (!draft_from_edits(&draft, &rig->identity, (Source){"changed", input, false})) {
        return is_printable(rig->context.message);
    }
    return draft_is_sound(rig, &draft);
}

const FuzzTarget fuzz_targets[FUZZ_TARGET_COUNT] = {
    {"pe", fuzz_pe},
    {"version", fuzz_version},
    {"tables", fuzz_tables},
    {"object", fuzz_object},
    {"record", fuzz_record},
    {"cabinet", fuzz_container},
    {"szdd", fuzz_container},
    {"zip", fuzz_container},
    {"disc", fuzz_disc},
    {"picture", fuzz_picture},
    {"res", fuzz_res},
    {"edits", fuzz_edits},
    {"extract", fuzz_extract},
    {"raw", fuzz_raw_disc},
    {"extractor", fuzz_extractor},
    {"deflate64", fuzz_deflate_64},
    {"cue", fuzz_cue},
    {"replay", fuzz_replay},
};
