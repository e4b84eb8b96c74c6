// Finds a file's undo record, rebuilds the original, and locates damage.
#include "patcher/record/record.h"

#include "patcher/record/record_format.h"

enum { MOST_SEARCHED = 16, WINDOW_SIZE = 4096 };

static Bytes rebuild(Context *context, const RecordFields *fields) {
    uint8_t *original = allocate_raw(context, fields->original_size);
    if (!original) {
        return (Bytes){0};
    }
    record_restore(fields, original, 0, fields->original_size);
    return bytes_of(original, fields->original_size);
}

// A window at a time, which spares a third copy of the file.
bool record_reverts_to(Context *context, Bytes file, Bytes original) {
    RecordFields fields;
    bool same = record_fields(context, file, &fields) && fields.original_size == original.size;
    for (size_t at = 0; same && at < original.size; at += WINDOW_SIZE) {
        uint8_t window[WINDOW_SIZE];
        Bytes wanted = bytes_limit(bytes_from(original, at), WINDOW_SIZE);
        record_restore(&fields, window, at, wanted.size);
        same = bytes_equal(bytes_of(window, wanted.size), wanted);
    }
    return same;
}

static const char *part_at(Context *context, Bytes file, size_t offset) {
    PeImage image;
    if (pe_parse(&image, file) != PE_VALID || offset < image.headers_size) {
        return "the headers";
    }
    for (size_t i = 0; i < image.section_count; i++) {
        if (ranges_overlap(offset, 1, image.sections[i].offset, image.sections[i].raw_size)) {
            return format_string(context, "section %s", pe_section_name(&image.sections[i]));
        }
    }
    return "the data after the sections";
}

static const char *locate_change(Context *context, const RecordFields *fields) {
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

static const char *find_problem(Context *context, Bytes file, const RecordFields *fields,
                                const Record *record) {
    Digest digest = record_digest(fields);
    if (!record->original.size ||
        !bytes_equal(digest_bytes(&digest),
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
    return NULL;
}

static bool ends_in_magic(Bytes file) {
    return file.size >= TRAILER_SIZE &&
           file.data[file.size - 1] == (uint8_t)RECORD_MAGIC[RECORD_MAGIC_SIZE - 1] &&
           bytes_equal(bytes_from(file, file.size - BACK_MAGIC), bytes_of_string(RECORD_MAGIC));
}

// Looks back from the end, past whatever may have been appended.
static bool find_fields(Context *context, Bytes file, RecordFields *fields) {
    for (int tries = 0; file.size && tries < MOST_SEARCHED; file.size--) {
        if (ends_in_magic(file) && bytes_u32(file, file.size - BACK_VERSION) == RECORD_VERSION) {
            if (record_fields(context, file, fields)) {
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
    RecordFields fields;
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
