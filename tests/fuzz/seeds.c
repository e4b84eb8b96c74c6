// Writes forged inputs for the fuzzers to start from, into FOLDER/TARGET/.
#include "tests/support/pack.h"
#include "tests/support/pictures.h"
#include "tests/support/rig.h"
#include "tests/support/templates.h"

#include <stdio.h>
#include <stdlib.h>

static void save(Rig *rig, const char *folder, const char *target, unsigned number,
                 Bytes contents) {
    const char *path = format_string(&rig->context, "%s/%s/forged%u", folder, target, number);
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(contents.data, 1, contents.size, file) != contents.size || fclose(file)) {
        perror(path);
        exit(1);
    }
}

static const char tables[] =
    "game toy\npatch p default\nsummary \"All lines\"\nsuffix s\nneeds q\npayload p.o\n"
    "wrap call f 10\nwith q wrap entry g\nwrite bytes 05 06 0708\nhook k h\nimport user32.dll a\n"
    "on own const c 5\npublish r # comment\n"
    "string 1 \"a\\n\\u00e9\"\nresource rcdata \"x\" p.o\non own write relative int16 -1 text "
    "\"a\" nop\n"
    "words w.txt\ncolour table \"#102030\"\nconflicts z\nsupply x.dll Deal h\n"
    "title \"A title\" H \"A hint\"\n"
    "on own site q probe 0x401170 90 90 90 90 90\nwrap q h\n"
    "\fcave code 0x4011b0 80\ncave data 0x402200 256\nreserve r 0x402100 int32\nsymbol s 0x401180\n"
    "global b 0x402000 bytes 16\nversion 1.2\nsample\n"
    "\fgame toy Toy\nprogram toy\nrefuse old 6. \"too old\"\ncompanion x.dll Get it\n"
    "pictures q 1 9\ncolours q table"
    "\f[language]\nids = 0x15\npoints = 9\n[toy game]\nscore = %s\\n%d\nundo = &Cofnij"
    "\fsource 1\nwrapper f call\nkey \"WITH_CTRL | 'H'\"\nexports user32.dll a\n";

static void save_containers(Rig *rig, const char *folder, unsigned number) {
    enum { FIRST_CHECKSUM = 62, UNUSED = 0x8000 };
    Context *context = &rig->context;
    Forged cabinet = pack_cabinet(context, FILES({"g", rig->file}), (CabinetMethod)number, false);
    // A checksum of 0 is never checked, so the fuzzer's changes reach the decompressors.
    store_number(cabinet.data + FIRST_CHECKSUM, 0, 4);
    save(rig, folder, "cabinet", number, forged_bytes(cabinet));
    Bytes szdd = forged_bytes(pack_szdd(context, rig->file));
    save(rig, folder, "szdd", number, szdd);
    const Packed *files = FILES({"A/GAME.EXE", rig->file}, {"GAME.EX_", szdd}, {"C", szdd});
    save(rig, folder, "cabinet", number + 4,
         forged_bytes(pack_cabinet(context, files, (CabinetMethod)number, true)));
    ZipStyle style = {.method = number & 1 ? 8 : 0, .is_64 = number & 2};
    save(rig, folder, "zip", number, forged_bytes(pack_zip(context, files, style)));
    save(rig, folder, "disc", number,
         bytes_from(forged_bytes(pack_disc(context, files, number & 1)), UNUSED));
    SectorStyle sectors = {.sector_size = 2352, .header_size = number & 1 ? 24 : 16};
    Bytes raw = pack_sectors(context, forged_bytes(pack_disc(context, files, number & 2)), sectors);
    save(rig, folder, "raw", number, bytes_from(raw, 16 * sectors.sector_size));
    save(rig, folder, "extractor", number, forged_bytes(pack_zip(context, files, style)));
    save(rig, folder, "extractor", number + 4, forged_bytes(cabinet));
    save(rig, folder, "deflate64", number,
         pack_deflate(context, rig->file, 0, (DeflateKind)(number % 3)));
    save(rig, folder, "cue", number,
         bytes_of_string("FILE \"a b.bin\" BINARY\r\n  TRACK 01 AUDIO\nTRACK 02 MODE1/2352\n"));
}

// Any bytes can be read as runs, so plain rows only need the mark that ends a bitmap.
static void save_runs(Rig *rig, const char *folder, unsigned number) {
    enum { AT_PACKING = 30 };
    Forged file = paint_bmp(&rig->context, (Picture){40, number & 1 ? 4 : 8, 9, .width = 8});
    file.data[AT_PACKING] = number & 1 ? 2 : 1;
    store_number(file.data + file.size - 2, 0x100, 2);
    save(rig, folder, "picture", number + 8, forged_bytes(file));
}

static void save_edits(const char *folder, unsigned number) {
    static const char *const texts[] = {">toy.exe\n00001168:01->02\n00002001:11->00\n",
                                        "e8 ?? ? 0?"};
    Rig *rig = rig_forge((Blueprint){.relocations = true});
    Picture picture = {number & 1 ? 124 : 40, number ? 8 * number + 8 : 4, 9, 5,
                       .has_masks = number == 3};
    rig_add(rig, "a.bmp", forged_bytes(paint_bmp(&rig->context, picture)));
    rig_add(rig, "a.ico", forged_bytes(paint_ico(&rig->context, number + 1, 0)));
    save(rig, folder, "picture", number, rig->sources.items[0].contents);
    save(rig, folder, "picture", number + 4, rig->sources.items[1].contents);
    rig_add_build(rig, rig_forged_sites(rig));
    rig_add_patch(rig, "p",
                  "write bytes nop\nstring 1 a\nresource bitmap b a.bmp\nresource icon 1 a.ico");
    rig_keep_result(rig);
    save(rig, folder, "extract", number, rig->file);
    save(rig, folder, "edits", number,
         number < COUNT_OF(texts) ? bytes_of_string(texts[number]) : rig->file);
}

int main(int argc, char **argv) {
    static const Part part = {"f", 300, {{"Extra", 1, USE_CALL}}, PART_CODE, 0, 0, NULL};
    for (unsigned i = 0; argc == 2 && i < 4; i++) {
        Rig *rig = rig_forge((Blueprint){.wide = i & 1,
                                         .relocations = i & 2,
                                         .bound = i & 2,
                                         .debug_data = i & 1,
                                         .overlay = 3,
                                         .internal_name = "mines",
                                         .description = "A toy"});
        save_containers(rig, argv[1], i);
        save_runs(rig, argv[1], i);
        save(rig, argv[1], "res", 0, compiled_templates);
        save(rig, argv[1], "pe", i, rig->file);
        save(rig, argv[1], "version", i, pe_directory_bytes(&rig->image, PE_RESOURCES));
        save(rig, argv[1], "tables", i, bytes_of_string(tables));
        rig_add_build(rig, rig_forged_sites(rig));
        rig_add_patch(rig, "p",
                      i ? "payload p.o\nwrap call f\nimport x.dll Extra" : "write bytes 00000000");
        rig_add_object(rig, "p.o", &part, 1);
        if (!rig_apply_all(rig)) {
            puts(rig->context.message);
            return 1;
        }
        save(rig, argv[1], "record", i, rig->patched.file);
        save_edits(argv[1], i);
    }
    return argc != 2;
}
