// The fields of an undo record, and what follows from them: its sums, its hash and the original.
#include "patcher/record/record_format.h"

enum { MOST_NAME = 256, CHECKSUM_SIZE = 4 };

// FNV-1a's constants, taken over little-endian words. No change to one word can cancel out.
#define SUM_START 0x811c9dc5u
#define SUM_FACTOR 0x01000193u

uint32_t record_sum(Bytes file, size_t start, size_t size, size_t checksum_at) {
    Bytes part = bytes_limit(bytes_from(file, start), size);
    uint32_t sum = SUM_START;
    size_t i = 0;
    // Nearly every block is whole words, away from the checksum.
    if (!ranges_overlap(start, part.size, checksum_at, CHECKSUM_SIZE)) {
        for (; i + 4 <= part.size; i += 4) {
            sum = (sum ^ load_u32(part.data + i)) * SUM_FACTOR;
        }
    }
    for (; i < part.size; i += 4) {
        Bytes word = bytes_limit(bytes_from(part, i), 4);
        bool in_checksum = ranges_overlap(start + i, 4, checksum_at, CHECKSUM_SIZE);
        sum = (sum ^ (in_checksum ? 0 : (uint32_t)bytes_number(word, 0, word.size))) * SUM_FACTOR;
    }
    return sum;
}

// A sum must wait for each multiplication, so four blocks at once take no longer than one.
static void store_four_sums(uint8_t *out, const uint8_t *blocks, size_t block) {
    uint32_t sums[4] = {SUM_START, SUM_START, SUM_START, SUM_START};
    for (const uint8_t *word = blocks; word < blocks + block; word += 4) {
        sums[0] = (sums[0] ^ load_u32(word)) * SUM_FACTOR;
        sums[1] = (sums[1] ^ load_u32(word + block)) * SUM_FACTOR;
        sums[2] = (sums[2] ^ load_u32(word + 2 * block)) * SUM_FACTOR;
        sums[3] = (sums[3] ^ load_u32(word + 3 * block)) * SUM_FACTOR;
    }
    for (size_t i = 0; i < 4; i++) {
        store_number(out + 4 * i, sums[i], 4);
    }
}

void record_store_sums(uint8_t *out, Bytes image, size_t block, size_t checksum_at) {
    for (size_t i = 0; i * block < image.size;) {
        Bytes four = bytes_slice(image, i * block, 4 * block);
        if (four.size && !ranges_overlap(i * block, four.size, checksum_at, CHECKSUM_SIZE)) {
            store_four_sums(out + 4 * i, four.data, block);
            i += 4;
        } else {
            store_number(out + 4 * i, record_sum(image, i * block, block, checksum_at), 4);
            i++;
        }
    }
}

// Reads fields in turn. Once one does not fit, `short_of_bytes` stays set.
typedef struct {
    Bytes rest;
    bool short_of_bytes;
} Cursor;

typedef struct {
    uint64_t offset;
    Bytes original;
} Run;

static Bytes next_bytes(Cursor *cursor, uint64_t size) {
    Bytes bytes = bytes_slice(cursor->rest, 0, size);
    cursor->short_of_bytes |= bytes.size != size;
    cursor->rest = bytes_from(cursor->rest, size);
    return bytes;
}

static uint32_t next_u32(Cursor *cursor) {
    return bytes_u32(next_bytes(cursor, 4), 0);
}

static const char *next_string(Cursor *cursor) {
    const char *string = bytes_string(cursor->rest, 0, MOST_NAME);
    if (!string) {
        cursor->short_of_bytes = true;
        cursor->rest = (Bytes){0};
        return "";
    }
    next_bytes(cursor, bytes_of_string(string).size + 1);
    return string;
}

static void read_label(Context *context, Cursor *cursor, Label *label) {
    label->game = next_string(cursor);
    label->build = next_string(cursor);
    const char *edition = next_string(cursor);
    label->edition = *edition ? edition : NULL;
    for (uint16_t i = (uint16_t)next_u32(cursor); i && !cursor->short_of_bytes; i--) {
        const char *name = next_string(cursor);
        APPEND(context, label->patches, name);
    }
    for (uint16_t i = (uint16_t)next_u32(cursor); i && !cursor->short_of_bytes; i--) {
        Global global = {.name = next_string(cursor)};
        global.address = bytes_u64(next_bytes(cursor, 8), 0);
        APPEND(context, label->globals, global);
    }
}

static Run next_run(Cursor *cursor) {
    Run run = {.offset = next_u32(cursor)};
    run.original = next_bytes(cursor, next_u32(cursor));
    return run;
}

static bool read_runs(Cursor *cursor, RecordFields *fields) {
    uint32_t count = next_u32(cursor);
    Bytes first = cursor->rest;
    for (; count; count--) {
        Run run = next_run(cursor);
        if (cursor->short_of_bytes || run.offset + run.original.size > fields->insert_at) {
            return false;
        }
    }
    fields->runs = bytes_limit(first, first.size - cursor->rest.size);
    return true;
}

bool record_fields(Context *context, Bytes file, RecordFields *fields) {
    size_t at = bytes_u32(file, file.size - BACK_RECORD_AT);
    *fields = (RecordFields){.file = file, .record_at = at};
    if (!bytes_has(file, at, TRAILER_SIZE) ||
        record_sum(file, at, file.size - BACK_RECORD_SUM - at, 0) !=
            bytes_u32(file, file.size - BACK_RECORD_SUM)) {
        return false;
    }
    Cursor cursor = {bytes_slice(file, at, file.size - TRAILER_SIZE - at), false};
    store_bytes(fields->original.bytes, next_bytes(&cursor, DIGEST_SIZE));
    fields->original_size = next_u32(&cursor);
    fields->insert_at = next_u32(&cursor);
    fields->checksum_at = next_u32(&cursor);
    fields->original_checksum = next_bytes(&cursor, CHECKSUM_SIZE);
    fields->block = next_u32(&cursor);
    read_label(context, &cursor, &fields->label);
    bool runs_fit = read_runs(&cursor, fields);
    fields->block_sums = cursor.rest;
    return runs_fit && !cursor.short_of_bytes && fields->original_size <= at &&
           fields->insert_at <= fields->original_size &&
           (uint64_t)fields->checksum_at + CHECKSUM_SIZE <= fields->insert_at && fields->block &&
           fields->block_sums.size == 4 * (align_up(at, fields->block) / fields->block);
}

static Bytes inserted_bytes(const RecordFields *fields) {
    return bytes_slice(fields->file, fields->insert_at, fields->record_at - fields->original_size);
}

Digest record_digest(const RecordFields *fields) {
    Bytes file = fields->file;
    Sha256 hash = sha256_begin();
    for (Cursor runs = {fields->runs, false}; runs.rest.size;) {
        Run run = next_run(&runs);
        sha256_add(&hash, bytes_slice(file, run.offset, run.original.size));
    }
    sha256_add(&hash, inserted_bytes(fields));
    sha256_add(&hash, bytes_from(bytes_limit(file, file.size - BACK_DIGEST), fields->record_at));
    sha256_add(&hash, bytes_from(file, file.size - BACK_VERSION));
    return sha256_end(&hash);
}

// `out` holds `size` bytes of the original from `start`. Stores what falls there of a run.
static void restore_run(uint8_t *out, size_t start, size_t size, Run run) {
    size_t at = run.offset > start ? (size_t)run.offset - start : 0;
    if (at < size) {
        store_bytes(out + at,
                    bytes_limit(bytes_from(run.original, start + at - run.offset), size - at));
    }
}

void record_restore(const RecordFields *fields, uint8_t *out, size_t start, size_t size) {
    Bytes image = bytes_limit(fields->file, fields->record_at);
    Bytes overlay = bytes_from(image, fields->insert_at + inserted_bytes(fields).size);
    restore_run(out, start, size, (Run){0, bytes_limit(image, fields->insert_at)});
    restore_run(out, start, size, (Run){fields->insert_at, overlay});
    restore_run(out, start, size, (Run){fields->checksum_at, fields->original_checksum});
    for (Cursor runs = {fields->runs, false}; runs.rest.size;) {
        restore_run(out, start, size, next_run(&runs));
    }
}
