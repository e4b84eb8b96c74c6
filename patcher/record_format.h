// What the writer and the reader of undo records must agree on.
#ifndef PATCHER_RECORD_FORMAT_H
#define PATCHER_RECORD_FORMAT_H

#include "patcher/sha256.h"

#define RECORD_MAGIC "PATCHUND"
#define RECORD_MARK "patcher\x1a"

enum { RECORD_VERSION = 1, RECORD_MAGIC_SIZE = 8, RECORD_MARK_AT = 0x28 };

// The fields of the trailer, counted back from its end. Every version ends in the last two.
enum {
    TRAILER_SIZE = 52,
    BACK_RECORD_AT = 52,
    BACK_RECORD_SUM = 48,
    BACK_DIGEST = 44,
    BACK_VERSION = 12,
    BACK_MAGIC = 8,
};

// A quick sum of part of a file, less its PE checksum. It locates damage; the SHA-256 detects it.
uint32_t record_sum(Bytes file, size_t start, size_t size, size_t checksum_at);
// The SHA-256 of a patched file, less its PE checksum and the trailer's field for this hash.
Digest record_digest(Bytes file, size_t checksum_at);

#endif
