// The two sums of an undo record.
#include "patcher/record_format.h"

// FNV-1a's constants, taken over little-endian words. No change to one word can cancel out.
#define SUM_START 0x811c9dc5u
#define SUM_FACTOR 0x01000193u

uint32_t record_sum(Bytes file, size_t start, size_t size, size_t checksum_at) {
    Bytes part = bytes_limit(bytes_from(file, start), size);
    uint32_t sum = SUM_START;
    for (size_t i = 0; i < part.size; i += 4) {
        const uint8_t *at = part.data + i;
        uint32_t word = i + 4 <= part.size ? at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 |
                                                 (uint32_t)at[3] << 24
                                           : (uint32_t)bytes_number(part, i, part.size - i);
        bool in_checksum = start + i + 4 > checksum_at && start + i < checksum_at + 4;
        sum = (sum ^ (in_checksum ? 0 : word)) * SUM_FACTOR;
    }
    return sum;
}

Digest record_digest(Bytes file, size_t checksum_at) {
    Sha256 hash = sha256_begin();
    sha256_add(&hash, bytes_limit(file, checksum_at));
    sha256_add(&hash, bytes_from(bytes_limit(file, file.size - BACK_DIGEST), checksum_at + 4));
    sha256_add(&hash, bytes_from(file, file.size - BACK_VERSION));
    return sha256_end(&hash);
}
