// Reads undo records of every released version, rebuilds the original, and locates damage.
#include "patcher/record.h"

#include "patcher/record_format.h"

enum { MOST_NAME = 256, MOST_SEARCHED = 16 };

// Reads fields in turn. Once one does not fit, `short_of_bytes` stays set.
typedef struct {
    Bytes rest;
    bool short_of_bytes;
} Cursor;

typedef struct {
    Bytes file; // To the end of the trailer.
    size_t record_at;
    Digest original;
    size_t original_size;
    size_t insert_at;
    size_t checksum_at;
    size_t block;
    Label label;
    uint32_t run_count;
    Cursor runs;
    Bytes block_sums;
} Fields;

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
    next_bytes(cursor, string ? bytes_of_string(string).size + 1 : UINT64_MAX);
    return string ? string : "";
}

static void read_label(Context *context, Cursor *cursor, Label *label) {
    label->game = next_string(cursor);
    label->build = next_string(cursor);
    label->edition = next_string(cursor);
    label->edition = *label->edition ? label->edition : NULL;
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

// Steps over the runs, and copies them into `original` unless that is NULL.
static bool read_runs(Cursor *cursor, const Fields *fields, uint8_t *original) {
    for (uint32_t i = 0; i < fields->run_count; i++) {
        uint64_t offset = next_u32(cursor);
        Bytes bytes = next_bytes(cursor, next_u32(cursor));
        if (cursor->short_of_bytes || offset + bytes.size > fields->original_size) {
            return false;
        }
        if (original) {
            store_bytes(original + offset, bytes);
        }
    }
    return true;
}

// Reads the version 1 record that `file` ends in. False if it does not hold together.
static bool read_fields(Context *context, Bytes file, Fields *fields) {
    *fields = (Fields){.file = file, .record_at = bytes_u32(file, file.size - BACK_RECORD_AT)};
    size_t at = fields->record_at;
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
    fields->block = next_u32(&cursor);
    read_label(context, &cursor, &fields->label);
    fields->run_count = next_u32(&cursor);
    fields->runs = cursor;
    bool runs_fit = read_runs(&cursor, fields, NULL);
    fields->block_sums = cursor.rest;
    return runs_fit && !cursor.short_of_bytes && fields->original_size <= at &&
           fields->insert_at <= fields->original_size &&
           (uint64_t)fields->checksum_at + 4 <= fields->insert_at && fields->block &&
           fields->block_sums.size == 4 * (align_up(at, fields->block) / fields->block);
}

static Bytes rebuild(Context *context, const Fields *fields) {
    uint8_t *original = allocate_raw(context, fields->original_size);
    if (!original) {
        return (Bytes){0};
    }
    size_t overlay_size = fields->original_size - fields->insert_at;
    store_bytes(original, bytes_limit(fields->file, fields->insert_at));
    store_bytes(original + fields->insert_at,
                bytes_slice(fields->file, fields->record_at - overlay_size, overlay_size));
    Cursor runs = fields->runs;
    read_runs(&runs, fields, original);
    return bytes_of(original, fields->original_size);
}

Bytes record_rebuild(Context *context, Bytes file) {
    Fields fields;
    return read_fields(context, file, &fields) ? rebuild(context, &fields) : (Bytes){0};
}

static const char *part_at(Context *context, Bytes file, size_t offset) {
    PeImage image;
    if (pe_parse(&image, file) != PE_VALID || offset < image.headers_size) {
        return "the headers";
    }
    for (size_t i = 0; i < image.section_count; i++) {
        if (ranges_overlap(offset, 1, image.sections[i].offset, image.sections[i].raw_size)) {
            return format_string(context, "section %s", image.sections[i].name);
        }
    }
    return "the data after the sections";
}

static const char *locate_change(Context *context, const Fields *fields) {
    Bytes image = bytes_limit(fields->file, fields->record_at);
    for (size_t i = 0; 4 * i < fields->block_sums.size; i++) {
        size_t start = i * fields->block;
        if (record_sum(image, start, fields->block, fields->checksum_at) !=
            bytes_u32(fields->block_sums, 4 * i)) {
            return format_string(
                context, "The first change is between file offsets 0x%zx and 0x%zx, in %s.", start,
                start + bytes_limit(bytes_from(image, start), fields->block).size - 1,
                part_at(context, fields->file, start));
        }
    }
    return "Its contents no longer have the SHA-256 that its undo record holds.";
}

static const char *find_problem(Context *context, Bytes file, const Fields *fields,
                                const Record *record) {
    Digest digest = record_digest(fields->file, fields->checksum_at);
    if (!bytes_equal(digest_bytes(&digest),
                     bytes_slice(file, fields->file.size - BACK_DIGEST, DIGEST_SIZE))) {
        return locate_change(context, fields);
    }
    if (file.size > fields->file.size) {
        return format_string(context, "Bytes have been added at its end, from file offset 0x%zx.",
                             fields->file.size);
    }
    if (bytes_u32(file, fields->checksum_at) != pe_checksum(file, fields->checksum_at)) {
        return format_string(context, "Its PE checksum, at file offset 0x%zx, is wrong.",
                             fields->checksum_at);
    }
    return record->original.size ? NULL : "Its undo record does not lead back to the original.";
}

static bool ends_in_magic(Bytes file) {
    return file.size >= TRAILER_SIZE &&
           file.data[file.size - 1] == (uint8_t)RECORD_MAGIC[RECORD_MAGIC_SIZE - 1] &&
           bytes_equal(bytes_from(file, file.size - BACK_MAGIC), bytes_of_string(RECORD_MAGIC));
}

// Looks back from the end, past whatever may have been appended.
static bool find_fields(Context *context, Bytes file, Fields *fields) {
    for (int tries = 0; file.size && tries < MOST_SEARCHED; file.size--) {
        if (ends_in_magic(file) && bytes_u32(file, file.size - BACK_VERSION) == RECORD_VERSION) {
            if (read_fields(context, file, fields)) {
                return true;
            }
            tries++;
        }
    }
    return false;
}

bool record_read(Context *context, Bytes file, Record *record) {
    *record = (Record){.state = RECORD_NONE};
    bool marked = bytes_start_with(bytes_from(file, RECORD_MARK_AT), bytes_of_string(RECORD_MARK));
    uint32_t version = bytes_u32(file, file.size - BACK_VERSION);
    Fields fields;
    if (ends_in_magic(file) && version != RECORD_VERSION) {
        record->state = RECORD_NEWER;
        record->problem = format_string(context,
                                        "It has an undo record of version %u, which this patcher "
                                        "does not know. Upgrade patcher.",
                                        version);
    } else if ((marked || ends_in_magic(file)) && find_fields(context, file, &fields)) {
        Bytes original = rebuild(context, &fields);
        record->label = fields.label;
        record->original = digests_equal(sha256(original), fields.original) ? original : (Bytes){0};
        record->problem = find_problem(context, file, &fields, record);
        record->state = record->problem ? RECORD_DAMAGED : RECORD_INTACT;
    } else if (marked || ends_in_magic(file)) {
        record->state = RECORD_DAMAGED;
        record->problem = "The undo record at its end is damaged, or the file has been truncated.";
    }
    return !failed(context);
}
