// Containers: each format gives back what was packed, and says what is wrong with it.
#include "patcher/media/crc.h"
#include "patcher/media/inflate.h"
#include "patcher/media/search.h"
#include "patcher/media/unpacker.h"
#include "pe/base/buffer.h"
#include "tests/support/pack.h"
#include "tests/support/rig.h"
#include "tests/support/searching.h"
#include "tests/unit/test.h"

#include <string.h>

static Rig *rig;
static Context *context;
static Bytes game;  // Our sample, and then enough other bytes for five frames of LZX.
static Bytes small; // Another program.
static const Bytes text = {(const uint8_t *)"Read me.", 8};

static void set_up(void) {
    rig = rig_forge((Blueprint){0});
    context = &rig->context;
    small = rig->file;
    Bytes sample = read_project_file(context, "samples/mines/mines.exe");
    Bytes rest =
        bytes_limit(read_project_file(context, "patches/sol/features/winnable_deals.h"), 90000);
    const char *both = join_bytes(context, sample, rest);
    game = bytes_of(join_bytes(context, bytes_of(both, sample.size + rest.size), sample),
                    2 * sample.size + rest.size);
}

static const char *search(Forged file) {
    return search_bytes(context, forged_bytes(file));
}

static bool gives(Forged file, const Packed *programs) {
    const char *lines = "";
    for (; programs->name; programs++) {
        lines = rig_join(rig, lines, found_line(context, programs->name, programs->contents));
    }
    const char *log = search(file);
    return CHECK_CONTAINS(log, lines) && strlen(log) == strlen(lines);
}

static Forged changed(Forged file, size_t at, uint64_t value, size_t width) {
    store_number(file.data + at, value, width);
    return file;
}

static Bytes zipped(const char *name, Bytes contents) {
    return forged_bytes(pack_zip(context, FILES({name, contents}), (ZipStyle){.method = 8}));
}

TEST(a_cabinet_gives_each_program_of_each_folder_by_every_method) {
    set_up();
    const CabinetMethod methods[] = {CABINET_STORED, CABINET_MSZIP, CABINET_LZX};
    for (size_t i = 0; i < 2 * COUNT_OF(methods); i++) {
        const Packed *files = FILES({"a.txt", text}, {"any name", game}, {"b", small}, {"c", game});
        CHECK(gives(pack_cabinet(context, files, methods[i / 2], i % 2), files + 1));
    }
}

TEST(lzx_restores_the_calls_at_both_ends_of_the_translated_range) {
    enum { CALL_AT = 16 };
    set_up();
    const int32_t distances[] = {
        -CALL_AT - 1,       -CALL_AT,      LZX_CALL_LIMIT - CALL_AT - 1, LZX_CALL_LIMIT - CALL_AT,
        LZX_CALL_LIMIT - 1, LZX_CALL_LIMIT};
    for (size_t i = 0; i < COUNT_OF(distances); i++) {
        uint8_t program[64] = {'M', 'Z', [CALL_AT] = 0xe8};
        store_number(program + CALL_AT + 1, (uint32_t)distances[i], 4);
        const Packed *files = FILES({"g", bytes_of(program, sizeof program)});
        CHECK(gives(pack_cabinet(context, files, CABINET_LZX, false), files));
    }
}

TEST(the_last_length_code_of_deflate_stands_for_258_bytes) {
    set_up();
    // In the fixed codes: the letter a, and that code with a distance of 1.
    Inflater *inflater = inflater_make(context, DEFLATE);
    inflater_start(inflater, extent_of(bytes_of("\x4b\x1c\x05\x00", 4)), false);
    CHECK_EQ(inflater_next(inflater).size, 1 + 258);
}

TEST(an_szdd_match_from_before_the_start_gives_spaces) {
    set_up();
    static const char file[] = "SZDD\x88\xf0\x27\x33"
                               "Ae\5\0\0\0\3MZ\0\0";
    CHECK_CONTAINS(search_bytes(context, bytes_of(file, sizeof file - 1)),
                   found_line(context, "", bytes_of_string("MZ   ")));
}

TEST(a_file_on_a_disc_starts_after_its_blocks_of_attributes) {
    set_up();
    const Packed *files = FILES({"GAME.EXE", small});
    Forged disc = pack_disc(context, files, false);
    uint8_t *record = disc.data + disc.size - 2048 + 34;
    record[1]++;
    record[2]--;
    CHECK(gives(disc, files));
}

TEST(a_zip_gives_each_program_stored_or_in_any_kind_of_block) {
    set_up();
    const ZipStyle styles[] = {{0}, {.method = 8}, {.method = 8, .flags = 8, .is_64 = true}};
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        const Packed *files = FILES({"a.txt", text}, {"d/1", game}, {"2", game}, {"3", game});
        CHECK(gives(pack_zip(context, files, styles[i]), files + 1));
    }
}

TEST(a_zip_is_found_behind_other_bytes) {
    set_up();
    Bytes zip = zipped("g", small);
    const char *padded = join_bytes(context, text, zip);
    CHECK_CONTAINS(search_bytes(context, bytes_of(padded, text.size + zip.size)),
                   found_line(context, "g", small));
}

TEST(a_disc_is_searched_by_name_in_any_case_six_folders_down) {
    set_up();
    for (int is_joliet = 0; is_joliet < 2; is_joliet++) {
        const Packed *files = FILES({"OTHER.EXE", small}, {"1/2/3/4/5/6/7/GAME.EXE", small},
                                    {"I386/Game.Ex_", forged_bytes(pack_szdd(context, game))},
                                    {"A/B/C/D/E/F/GAME.EXE", small});
        CHECK(gives(pack_disc(context, files, is_joliet),
                    FILES({"I386/Game.Ex_", game}, {"A/B/C/D/E/F/GAME.EXE", small})));
    }
}

TEST(containers_nest_three_deep_and_no_deeper) {
    set_up();
    Forged cabinet = pack_cabinet(context, FILES({"g", game}), CABINET_LZX, false);
    Forged disc = pack_disc(context, FILES({"GAME.EX_", forged_bytes(cabinet)}), false);
    Bytes three = zipped("d.iso", forged_bytes(disc));
    CHECK_CONTAINS(search_bytes(context, three), found_line(context, "d.iso/GAME.EX_/g", game));
    CHECK_CONTAINS(search_bytes(context, zipped("z", three)),
                   "z/d.iso/GAME.EX_: It is a cabinet within three others, which is too deep. "
                   "Unpack the outer ones first.");
}

TEST(a_large_packed_container_is_read_as_a_stream_and_its_checksum_is_checked) {
    set_up();
    Bytes filler = bytes_of(allocate(context, 3 << 20, 1), 3 << 20);
    Bytes disc =
        forged_bytes(pack_disc(context, FILES({"GAME.EXE", game}, {"FILLER", filler}), true));
    Forged zip = pack_zip(context, FILES({"d", disc}), (ZipStyle){.method = 8});
    CHECK(gives(zip, FILES({"d/GAME.EXE", game})));
    zip.data[zip.size - 22 - 47 + 16] ^= 1;
    CHECK_CONTAINS(search(zip),
                   "error: It is damaged: a checksum is wrong. Copy or download it again.");
}

// No changed byte may give a program that is not the one that was packed.
static void check_every_change(Forged file) {
    const char *right = strchr(found_line(context, "", small), '=');
    size_t noticed = 0;
    for (size_t at = 0; at < file.size; at += 1 + at / 200) {
        Mark mark = context_mark(context);
        file.data[at] ^= 0x15;
        const char *log = search(file);
        file.data[at] ^= 0x15;
        CHECK(!strchr(log, '=') || strstr(log, right));
        noticed += strstr(log, "It is") != NULL;
        context_release(context, mark);
    }
    CHECK(noticed > 100);
}

TEST(a_changed_byte_in_a_cabinet_or_zip_never_gives_a_changed_program) {
    set_up();
    check_every_change(pack_cabinet(context, FILES({"g", small}), CABINET_LZX, false));
    check_every_change(pack_cabinet(context, FILES({"g", small}), CABINET_MSZIP, true));
    check_every_change(pack_zip(context, FILES({"g", small}), (ZipStyle){.method = 8}));
}

TEST(packed_data_without_a_checksum_is_still_held_to_sense) {
    set_up();
    for (CabinetMethod method = CABINET_MSZIP; method <= CABINET_LZX; method += 2) {
        Forged cabinet =
            changed(pack_cabinet(context, FILES({"g", small}), method, false), 62, 0, 4);
        const char *logs = "";
        for (size_t at = 70; at < cabinet.size; at += 1 + at / 100) {
            cabinet.data[at] ^= 0xff;
            const char *log = search(cabinet);
            logs = strstr(log, "It is") && !strstr(logs, log) ? rig_join(rig, logs, log) : logs;
            cabinet.data[at] ^= 0xff;
        }
        CHECK_CONTAINS(logs, "g: It is damaged: its packed data makes no sense.");
    }
}

TEST(a_container_that_is_cut_short_is_called_that) {
    set_up();
    const Packed *files = FILES({"GAME.EXE", game});
    Forged all[] = {pack_cabinet(context, files, CABINET_LZX, false), pack_szdd(context, game),
                    pack_zip(context, files, (ZipStyle){0}), pack_disc(context, files, true)};
    for (size_t i = 0; i < COUNT_OF(all); i++) {
        all[i].size -= 3000;
        CHECK_CONTAINS(
            search(all[i]),
            "It is truncated: it describes more than it holds. Copy or download it again.");
    }
}

TEST(a_broken_header_or_list_is_called_that) {
    set_up();
    const Packed *files = FILES({"GAME.EXE", small});
    CHECK_CONTAINS(search(changed(pack_szdd(context, small), 8, 'B', 1)),
                   "its header makes no sense");
    CHECK_CONTAINS(search(changed(pack_disc(context, files, false), 0x8000, 3, 1)),
                   "its header makes no sense");
    CHECK_CONTAINS(search(pack_cabinet(context, files, 4, false)), "its header makes no sense");
    CHECK_CONTAINS(search(changed(pack_cabinet(context, files, CABINET_STORED, false), 52, 9, 2)),
                   "its list of files makes no sense");
}

TEST(what_is_not_read_is_named_with_what_to_do) {
    set_up();
    const Packed *files = FILES({"g", small});
    CHECK_CONTAINS(search(pack_cabinet(context, files, CABINET_QUANTUM, false)),
                   "g: It is packed with Quantum. Unpack it first with a program such as 7-Zip");
    CHECK_CONTAINS(search(changed(pack_cabinet(context, files, CABINET_STORED, false), 30, 2, 1)),
                   "one part of a split cabinet");
    CHECK_CONTAINS(search(pack_zip(context, files, (ZipStyle){.flags = 1})), "g: It is encrypted");
    CHECK_CONTAINS(search(pack_zip(context, files, (ZipStyle){.method = 14})),
                   "other than deflate (number 14)");
    Forged zip = pack_zip(context, files, (ZipStyle){.is_64 = true});
    CHECK_CONTAINS(search(changed(zip, zip.size - 98 + 14, 62, 1)), "error: It is encrypted");
    zip = pack_zip(context, files, (ZipStyle){0});
    CHECK_CONTAINS(search(changed(zip, zip.size - 18, 1, 1)), "one part of a split zip archive");
    static const char *const starts[][2] = {
        {"PK\7\10 and more", "split zip"},
        {"7z\xbc\xaf",
         "7-Zip archive. Unpack it first, and use the files that it gives. Windows 11 opens it"},
        {"Rar!", "RAR archive. Unpack it first, and use the files that it gives. Windows 11"},
        {"\x1f\x8b", "gzip archive"},
        {"KWAJ", "KWAJ file. Only the discs of MS-DOS"},
        {"\x37\xe4\x53\x96\xc9\xdb\xd6\x07", "as a drive on Linux"},
    };
    for (size_t i = 0; i < COUNT_OF(starts); i++) {
        CHECK_CONTAINS(search_bytes(context, bytes_of_string(starts[i][0])), starts[i][1]);
    }
    CHECK_CONTAINS(
        search_bytes(context, bytes_of("\0\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff", 12)),
        "raw disc image with no ISO 9660 files at its start. Convert it to an ISO image");
}

TEST(disks_installers_and_other_archives_are_named_for_what_they_are) {
    set_up();
    static const struct {
        size_t at;
        const char *signature;
        const char *name;
    } cases[] = {
        {0, "conectix", "It is a virtual disk (VHD). Open it with"},
        {0, "vhdxfile", "a virtual disk (VHDX)"},
        {0, "KDMV", "a virtual disk (VMDK)"},
        {64, "\x7f\x10\xda\xbe", "a virtual disk (VDI)"},
        {0, "QFI\xfb", "a virtual disk (QCOW)"},
        {510, "\x55\xaa", "a virtual disk, or the image of a hard or floppy disk"},
        {0, "MSWIM", "a Windows image (WIM). Only Windows Vista and later"},
        {257, "ustar", "a tar archive. Unpack"},
        {0, "BZh9", "a bzip2 archive"},
        {0, "\3757zXZ", "an xz archive"},
        {0, "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an installer (MSI)"},
        {0, "ISc(", "part of an InstallShield installer. Run"},
        {0x8001, "BEA01", "a disc image that has only UDF files. Open it as a drive"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Forged file = {allocate(context, 0x9000, 1), 0x9000};
        store_bytes(file.data + cases[i].at, bytes_of_string(cases[i].signature));
        CHECK_CONTAINS(search(file), cases[i].name);
    }
}

TEST(a_disc_that_keeps_its_files_in_udf_is_called_that) {
    set_up();
    Bytes descriptor = bytes_of("\0NSR02", 6);
    CHECK_CONTAINS(search(pack_disc(context, FILES({"README.TXT", descriptor}), false)),
                   "error: It is a UDF disc image. Only its ISO 9660 part can be read here");
    CHECK(gives(pack_disc(context, FILES({"README.TXT", descriptor}, {"GAME.EXE", small}), false),
                FILES({"GAME.EXE", small})));
}

TEST(raw_and_nero_images_are_read_alone_and_within_a_zip) {
    set_up();
    const SectorStyle styles[] = {
        {0, 2352, 16}, {0, 2352, 24}, {150, 2048, 0}, {150, 2352, 16}, {150, 2352, 24}};
    Bytes disc = forged_bytes(pack_disc(context, FILES({"I386/GAME.EXE", game}), false));
    for (size_t i = 0; i < COUNT_OF(styles); i++) {
        Bytes image = pack_sectors(context, disc, styles[i]);
        CHECK_CONTAINS(search_bytes(context, image), found_line(context, "I386/GAME.EXE", game));
        CHECK_CONTAINS(search_bytes(context, zipped("d", image)),
                       found_line(context, "d/I386/GAME.EXE", game));
        CHECK_CONTAINS(search_bytes(context, bytes_limit(image, image.size - 5000)),
                       "It is truncated");
    }
}

TEST(deflate64_has_longer_matches_that_reach_further_back) {
    enum { STORED = 50000, MATCHED = 1000, METHOD_FROM_END = 22 + 47 - 10 };
    set_up();
    Bytes start = bytes_limit(game, STORED);
    Buffer packed = {.context = context};
    buffer_put_number(&packed, STORED << 8 | (uint64_t)(0xffff - STORED) << 24, 5);
    buffer_put(&packed, start);
    // A last block in the fixed codes, with one match that reaches back to the first byte.
    buffer_put(&packed, bytes_of("\x1b\x2d\x1f\xf8\x4f\x03\x00", 7));
    Bytes whole =
        bytes_of(join_bytes(context, start, bytes_limit(start, MATCHED)), STORED + MATCHED);
    Forged zip = pack_zip(context, FILES({"g", buffer_bytes(&packed)}), (ZipStyle){.method = 9});
    size_t method_at = zip.size - METHOD_FROM_END;
    store_number(zip.data + method_at + 6, crc_of(context, extent_of(whole)), 4);
    store_number(zip.data + method_at + 14, whole.size, 4);
    CHECK(gives(zip, FILES({"g", whole})));
    CHECK_CONTAINS(search(changed(zip, method_at, 8, 2)), "g: It is truncated");
}

TEST(a_name_in_an_old_code_page_keeps_only_its_ascii_characters) {
    set_up();
    // GBK, of which the first two bytes are UTF-8 by chance; CP866; and UTF-8 without its flag.
    const Packed *files =
        FILES({"\xc9\xa8\xc0\xd7.exe", small}, {"\x91\xa0/a", small}, {"\xc3\xa9", small});
    CHECK(gives(pack_zip(context, files, (ZipStyle){0}),
                FILES({"????.exe", small}, {"?\?/a", small}, {"\xc3\xa9", small})));
}

TEST(files_that_overlap_are_refused_before_any_is_unpacked) {
    set_up();
    const char *refusal =
        "error: It is damaged: its files overlap each other. Copy or download it again.\n";
    const Packed *two = FILES({"a", small}, {"b", small});
    Forged zip = pack_zip(context, two, (ZipStyle){0});
    CHECK(strings_equal(search(changed(zip, zip.size - 22 - 47 + 42, 0, 4)), refusal));
    CHECK(
        strings_equal(search(changed(zip, zip.size - 22 - 47 + 42, 29 + small.size, 4)), refusal));
    Forged cabinet = pack_cabinet(context, two, CABINET_STORED, false);
    CHECK_CONTAINS(search(changed(cabinet, 44 + 18 + 4, small.size - 1, 4)), refusal);
    CHECK(gives(changed(cabinet, 44 + 18 + 4, 0, 4), FILES({"a", small})));
}

TEST(folders_of_a_cabinet_and_files_of_a_disc_may_not_overlap_either) {
    set_up();
    Forged cabinet =
        pack_cabinet(context, FILES({"a", game}, {"b", text}, {"c", game}), CABINET_STORED, false);
    store_bytes(cabinet.data + 44, bytes_of(cabinet.data + 36, 8));
    cabinet.size -= game.size;
    CHECK_CONTAINS(search(cabinet), "its files overlap each other");
    Forged disc = pack_disc(context, FILES({"GAME.EXE", small}, {"GAME.EX_", small}), false);
    size_t second_block_at = disc.size - 2048 + 34 + 43 + 2;
    CHECK(gives(changed(disc, second_block_at, 18, 4), FILES({"GAME.EXE", small})));
    CHECK_CONTAINS(search(changed(disc, second_block_at, 19, 4)), "its files overlap each other");
}

TEST(past_a_limit_a_container_is_refused_before_anything_is_unpacked) {
    set_up();
    Forged zip = pack_zip(context, FILES({"g", small}), (ZipStyle){.is_64 = true});
    const char *log = search(changed(zip, zip.size - 98 - 8, MOST_UNPACKED + 1, 8));
    CHECK_CONTAINS(log,
                   "error: It is too large to search: over 8 GiB when unpacked. Take the game out");
    CHECK(!strchr(log, '='));
    CHECK_CONTAINS(search(changed(zip, zip.size - 98 + 32, MOST_ARCHIVED + 1, 8)),
                   "over 100,000 packed files");
}

TEST(a_disc_whose_directories_lead_to_themselves_is_refused) {
    set_up();
    const Packed *files = FILES({"D/F", text});
    Forged disc = pack_disc(context, files, false);
    uint8_t *root = disc.data + disc.size - 2048;
    store_number(root + 34 + 2, disc.size / 2048 - 1, 4);
    store_number(root + 34 + 10, 2048, 4);
    for (size_t i = 2; i < 40; i++) {
        memcpy(root + 34 * i, root + 34, 34);
    }
    CHECK_CONTAINS(search(changed(disc, 0x8000 + 156 + 10, 2048, 4)), "over 1,000,000 files");
}

static void restart_nothing(Unpacker *unpacker) {
    (void)unpacker;
}

static Bytes next_text(Unpacker *unpacker) {
    (void)unpacker;
    return text;
}

TEST(a_stream_that_is_unpacked_again_and_again_comes_to_an_end) {
    set_up();
    uint64_t allowance = 1 << 20;
    Unpacker unpacker = {.context = context, &allowance, restart_nothing, next_text};
    Extent extent = unpacked_extent(&unpacker, 1000);
    uint8_t byte = 0;
    while (extent_copy(context, extent, 999, &byte, 1) &&
           extent_copy(context, extent, 0, &byte, 1)) {
        CHECK_EQ(byte, 'R');
    }
    CHECK_CONTAINS(context->message, "it unpacks without end");
}
