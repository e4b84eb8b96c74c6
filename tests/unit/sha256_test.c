// Both ways to compute SHA-256.
#include "pe/base/sha256.h"
#include "pe/base/text.h"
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
    Digest digest = sha256_end(&hash);
    char hex[80];
    Text text = text_in(hex, sizeof hex);
    text_put_hex(&text, digest_bytes(&digest), "");
    CHECK_CONTAINS(hex, "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
}

TEST(the_portable_sha256_gives_the_standards_result) {
    check_million(sha256_portable_blocks);
}

TEST(the_fastest_sha256_gives_the_same_on_any_bytes_at_any_alignment) {
    if (sha256_fastest_blocks() == sha256_portable_blocks) {
        puts("skipped: the SHA instructions, which this processor lacks");
    }
    check_million(sha256_fastest_blocks());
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
