// What a release stored must open in every later one. Add fixtures here; never change one.
#include "tests/support/rig.h"
#include "tests/unit/test.h"

TEST(a_file_with_a_version_1_record_verifies_and_reverts) {
    Rig *rig = rig_open();
    Record record;
    CHECK(record_read(&rig->context,
                      read_project_file(&rig->context, "tests/compatibility/record-v1.exe"),
                      &record));
    if (!CHECK_EQ(record.state, RECORD_INTACT)) {
        return;
    }
    char hex[80];
    Text text = text_in(hex, sizeof hex);
    Digest digest = sha256(record.original);
    text_put_hex(&text, digest_bytes(&digest), "");
    CHECK_CONTAINS(hex, "8edf242bbda3ee19433d101de9b67db70bac0c60c7af41710a6a574007753195");
    CHECK(strings_equal(record.label.game, "winmine") &&
          strings_equal(record.label.build, "sample"));
    CHECK(strings_equal(record.label.patches.items[0], "safe"));
    CHECK(strings_equal(record.label.globals.items[0].name, "mine_hits"));
    CHECK_EQ(record.label.globals.items[0].address, 0x404c00);
}
