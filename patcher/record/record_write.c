// Writes the current version of the undo record.
#include "patcher/record/record.h"

#include "patcher/record/record_format.h"
#include "pe/base/buffer.h"

enum { LEAST_BLOCK = 512, MOST_BLOCKS = 256, DOS_HEADER_SIZE = 64 };

bool record_mark(PeEdit *edit) {
    // The place is reserved in a DOS header, but a squeezed file has its PE header there.
    return edit->original->header_at < DOS_HEADER_SIZE ||
           pe_edit_write(edit, RECORD_MARK_AT, bytes_of_string(RECORD_MARK), NULL,
                         "mark of a patched file");
}

static void put_label(Buffer *out, const Label *label) {
    buffer_put_string(out, label->game);
    buffer_put_string(out, label->build);
    buffer_put_string(out, label->edition ? label->edition : "");
    buffer_put_number(out, label->patches.count, 4);
    for (size_t i = 0; i < label->patches.count; i++) {
        buffer_put_string(out, label->patches.items[i]);
    }
    buffer_put_number(out, label->globals.count, 4);
    for (EACH(const Global, global, label->globals)) {
        buffer_put_string(out, global->name);
        buffer_put_number(out, global->address, 8);
    }
}

static void put_runs(Buffer *out, const PeEdit *edit) {
    size_t count_at = out->size;
    size_t count = 0;
    buffer_put_number(out, 0, 4);
    for (EACH(const PeChange, change, edit->changes)) {
        if (change->before.size) {
            buffer_put_number(out, change->offset, 4);
            buffer_put_number(out, change->before.size, 4);
            buffer_put(out, change->before);
            count++;
        }
    }
    buffer_set_number(out, count_at, count, 4);
}

void record_seal(Context *context, uint8_t *out, size_t size) {
    Bytes file = bytes_of(out, size);
    size_t record_at = bytes_u32(file, size - BACK_RECORD_AT);
    store_number(out + size - BACK_RECORD_SUM,
                 record_sum(file, record_at, size - BACK_RECORD_SUM - record_at, 0), 4);
    RecordFields fields;
    if (record_fields(context, file, &fields)) {
        Digest digest = record_digest(&fields);
        store_bytes(out + size - BACK_DIGEST, digest_bytes(&digest));
        store_number(out + fields.checksum_at, pe_checksum(file, fields.checksum_at), 4);
    }
}

bool record_write(const PeEdit *edit, const Label *label, Digest original, Bytes *file) {
    size_t checksum_at = edit->original->header_at + PE_AT_CHECKSUM;
    size_t record_at = pe_edit_size(edit);
    size_t block = LEAST_BLOCK;
    while (record_at / block >= MOST_BLOCKS) {
        block *= 2;
    }
    Buffer body = {.context = edit->context};
    buffer_put(&body, digest_bytes(&original));
    const size_t numbers[] = {edit->original->file.size, edit->insert_at, checksum_at,
                              bytes_u32(edit->original->file, checksum_at), block};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        buffer_put_number(&body, numbers[i], 4);
    }
    put_label(&body, label);
    put_runs(&body, edit);

    size_t blocks = (record_at + block - 1) / block;
    size_t size = record_at + body.size + 4 * blocks + TRAILER_SIZE;
    uint8_t *out = allocate_raw(edit->context, size);
    if (!out) {
        return false;
    }
    pe_edit_store(edit, out);
    store_bytes(out + record_at, buffer_bytes(&body));
    record_store_sums(out + record_at + body.size, bytes_of(out, record_at), block, checksum_at);
    store_number(out + size - BACK_RECORD_AT, record_at, 4);
    store_number(out + size - BACK_VERSION, RECORD_VERSION, 4);
    store_bytes(out + size - BACK_MAGIC, bytes_of_string(RECORD_MAGIC));
    record_seal(edit->context, out, size);
    *file = bytes_of(out, size);
    return !failed(edit->context);
}
