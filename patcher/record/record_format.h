// What the writer and the reader of undo records must agree on.
#ifndef PATCHER_RECORD_RECORD_FORMAT_H
#define PATCHER_RECORD_RECORD_FORMAT_H

#include "patcher/record/record.h"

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
// Stores that sum for each block of the image. `block` is a multiple of 4.
void record_store_sums(uint8_t *out, Bytes image, size_t block, size_t checksum_at);

typedef struct {
    Bytes file; // To the end of the trailer.
    size_t record_at;
    Digest original;
    size_t original_size;
    size_t insert_at;
    size_t checksum_at;
    Bytes original_checksum;
    size_t block;
    Label label;
    Bytes runs;
    Bytes block_sums;
} RecordFields;

// Reads the version 1 record that `file` ends in. False if it does not hold together.
bool record_fields(Context *context, Bytes file, RecordFields *fields);
// The SHA-256 of all that patching wrote, but for the PE checksum and the field for this hash. The
// original's SHA-256 covers the rest of the file, so no byte is hashed twice.
Digest record_digest(const RecordFields *fields);
// Stores `size` bytes of the original, from `start`.
void record_restore(const RecordFields *fields, uint8_t *out, size_t start, size_t size);

#endif
