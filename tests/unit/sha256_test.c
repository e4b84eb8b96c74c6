// Both ways to compute SHA-256.
#include "pe/base/sha256.h"
#include "tests/support/rig.h"
#include "tests/unit/test.h"

#include <stdio.h>
#include <string.h>

// FIPS 180's example of a million times "a", given in pieces of every size.
static void check_million(Sha256Blocks *add_blocks) {
    uint8_t letters[1000];
    memset(letters, 'a', sizeof letters);
    Sha256 hash = sha256_begin();
    hash.add_blocks = add_blocks;
    for (size_t size = 0; size < sizeof letters; size++) {
        sha256_add(&hash, bytes_of(letters, size));
        sha256_add(&hash, bytes_of(letters, sizeof letters - size));
    }
    CHECK_CONTAINS(digest_in_hex(sha256_end(&hash)),
                   "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

TEST(sha256_gives_the_digests_of_the_standard) {
    CHECK_CONTAINS(digest_in_hex(sha256((Bytes){0})),
                   "e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855");
    CHECK_CONTAINS(digest_in_hex(sha256(bytes_of_string("abc"))),
                   "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
    CHECK_CONTAINS(digest_in_hex(sha256(bytes_of_string(
                       "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"))),
                   "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
}

TEST(the_portable_sha256_gives_the_standards_result) {
    check_million(sha256_portable_blocks);
}

TEST(the_fastest_sha256_gives_the_same_on_any_bytes_at_any_alignment) {
    check_million(sha256_fastest_blocks());
    if (sha256_fastest_blocks() == sha256_portable_blocks) {
        puts("skipped: the SHA instructions, which this processor lacks");
        return;
    }
    uint8_t bytes[4 * SHA256_BLOCK];
    for (size_t i = 0; i < sizeof bytes; i++) {
        bytes[i] = (uint8_t)(i * i * 7 + i / 3);
    }
    Sha256 hashes[2] = {sha256_begin(), sha256_begin()};
    for (size_t at = 0; at < SHA256_BLOCK; at++) {
        sha256_portable_blocks(hashes[0].state, bytes + at, at % 4);
        sha256_fastest_blocks()(hashes[1].state, bytes + at, at % 4);
    }
    CHECK(memcmp(hashes[0].state, hashes[1].state, sizeof hashes[0].state) == 0);
}
