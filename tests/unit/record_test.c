// The undo record: no change to a patched file goes unseen, and no wrong original comes out.
#include "patcher/record/record_format.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

#include <stdlib.h>

static Rig *rig;

// A copy of a patched file that has a new section and an overlay, with room to grow.
static Forged patched_copy(void) {
    rig = rig_forge((Blueprint){.overlay = 601, .bound = true});
    Part part = {.defines = "f", .size = 9, .fill = 1};
    rig_add_build(rig, rig_join(rig, rig_forged_sites(rig), "global g 0x402000 int32"));
    rig_add_object(rig, "p.o", &part, 1);
    rig_add_patch(rig, "p", "payload p.o\nwrap call f");
    CHECK(rig_apply_all(rig));
    Forged copy = {allocate(&rig->context, 2, rig->patched.file.size), rig->patched.file.size};
    store_bytes(copy.data, rig->patched.file);
    return copy;
}

static Record read_record(Bytes file) {
    Record record;
    CHECK(record_read(&rig->context, file, &record));
    return record;
}

static RecordState check_exact_or_nothing(Bytes file) {
    Context context;
    context_open(&context, (Allocator){malloc, free});
    Record record;
    CHECK(record_read(&context, file, &record));
    CHECK(record.original.size == 0 || bytes_equal(record.original, rig->file));
    context_close(&context);
    return record.state;
}

TEST(a_record_names_game_build_patches_and_globals) {
    Label label = read_record(forged_bytes(patched_copy())).label;
    CHECK(label.game && strings_equal(label.game, "toy") && strings_equal(label.build, "own") &&
          !label.edition);
    CHECK(label.patches.count == 1 && strings_equal(label.patches.items[0], "p"));
    CHECK(label.globals.count == 1 && label.globals.items[0].address == 0x402000);
}

TEST(a_change_to_any_one_byte_is_seen) {
    Forged file = patched_copy();
    for (size_t at = 0; at < file.size; at++) {
        uint8_t flip = (uint8_t)(1 << at % 8);
        file.data[at] ^= flip;
        bool in_version = at >= file.size - BACK_VERSION && at < file.size - BACK_MAGIC;
        CHECK_EQ(check_exact_or_nothing(forged_bytes(file)),
                 in_version ? RECORD_NEWER : RECORD_DAMAGED);
        file.data[at] ^= flip;
    }
}

TEST(a_file_cut_or_extended_by_any_amount_is_damaged) {
    Forged file = patched_copy();
    for (size_t size = RECORD_MARK_AT + 8; size < file.size + 100; size++) {
        CHECK_EQ(check_exact_or_nothing(bytes_of(file.data, size)),
                 size == file.size ? RECORD_INTACT : RECORD_DAMAGED);
    }
}

static const char *problem_at(size_t at) {
    Forged file = patched_copy();
    file.data[at < file.size ? at : file.size + at] ^= 1;
    return read_record(forged_bytes(file)).problem;
}

TEST(damage_is_located) {
    CHECK_CONTAINS(problem_at(0x500), "between file offsets 0x400 and 0x5ff, in section .text.");
    CHECK_CONTAINS(problem_at(0x300), "in the headers");
    CHECK_CONTAINS(problem_at(0xa00), "in section .pcode");
    CHECK_CONTAINS(problem_at(0xc00), "in the data after the sections");
    CHECK_CONTAINS(problem_at(FORGED_HEADER + 88),
                   "Its PE checksum, at file offset 0x98, is wrong");
    CHECK_CONTAINS(problem_at(-(size_t)BACK_DIGEST), "no longer have the SHA-256");
    CHECK_CONTAINS(problem_at(-(size_t)100), "The undo record at its end is damaged");
    CHECK_CONTAINS(problem_at(-(size_t)BACK_VERSION + 1),
                   "version 257, which this patcher does not know. Upgrade");
    Forged file = patched_copy();
    CHECK_CONTAINS(read_record(bytes_of(file.data, file.size + 1)).problem,
                   "Bytes have been added");
}

TEST(the_original_survives_damage_to_what_the_patcher_added) {
    Forged file = patched_copy();
    file.data[0xa00] ^= 1;
    CHECK(bytes_equal(read_record(bytes_of(file.data, file.size + 5)).original, rig->file));
    file.data[0x500] ^= 1;
    CHECK_EQ(read_record(forged_bytes(file)).original.size, 0);
}

// As someone would who knows the format.
static void reseal(Forged file) {
    record_seal(&rig->context, file.data, file.size);
}

TEST(an_output_with_a_change_that_its_record_lacks_is_never_handed_out) {
    Forged file = patched_copy();
    file.data[0x500] ^= 1;
    reseal(file);
    rig->patched.file = forged_bytes(file);
    CHECK(!check_patched(&rig->context, &rig->image, &rig->patched));
    CHECK_CONTAINS(rig->context.message, "it would not revert to the original");
}

TEST(a_forged_record_yields_no_wrong_original) {
    Forged file = patched_copy();
    for (size_t at = pe_edit_size(&rig->patched.edit); at < file.size - TRAILER_SIZE; at++) {
        file.data[at] ^= 0x80;
        reseal(file);
        check_exact_or_nothing(forged_bytes(file));
        store_bytes(file.data, rig->patched.file);
    }
    file.data[0x500] ^= 1;
    reseal(file);
    CHECK_CONTAINS(read_record(forged_bytes(file)).problem, "between file offsets 0x400 and 0x5ff");
}
