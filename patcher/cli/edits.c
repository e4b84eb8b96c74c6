// Each edit with its address, patch, purpose, and old and new bytes.
#include "patcher/cli/edits.h"

enum { BYTES_PER_LINE = 24 };

static void print_bytes(Text *out, const char *heading, Bytes bytes) {
    for (size_t at = 0; at < bytes.size; at += BYTES_PER_LINE) {
        text_format(out, "    %-*s", 5, at ? "" : heading);
        text_put_hex(out, bytes_limit(bytes_from(bytes, at), BYTES_PER_LINE), " ");
        text_put(out, "\n");
    }
}

static void report_change(const Cli *cli, uint64_t base, const PeChange *change) {
    if (cli->json) {
        json_object(cli->json, NULL);
        json_address(cli->json, "address", base + change->rva);
        json_number(cli->json, "offset", change->offset);
        json_string(cli->json, "patch", change->owner);
        json_string(cli->json, "purpose", change->purpose);
        json_hex(cli->json, "old", change->before);
        json_hex(cli->json, "new", change->after);
        json_end(cli->json);
        return;
    }
    text_format(cli->out, "  0x%08llx  %s: %s\n", (unsigned long long)base + change->rva,
                change->owner ? change->owner : "patcher", change->purpose);
    print_bytes(cli->out, "old", change->before);
    print_bytes(cli->out, "new", change->after);
}

static void report_changes(const Cli *cli, const Patched *patched) {
    uint32_t at = patched->image.header_at + PE_AT_CHECKSUM;
    PeChange checksum = {
        .rva = at,
        .offset = at,
        .before = bytes_slice(patched->edit.original->file, at, 4),
        .after = bytes_slice(patched->file, at, 4),
        .owner = NULL,
        .purpose = "CheckSum",
    };
    for (EACH(const PeChange, change, patched->edit.changes)) {
        report_change(cli, patched->image.base, change);
    }
    report_change(cli, patched->image.base, &checksum);
}

void report_edits(const Cli *cli, const Patched *patched) {
    size_t record_size = patched->file.size - pe_edit_size(&patched->edit);
    if (cli->json) {
        json_number(cli->json, "record_size", record_size);
        json_array(cli->json, "edits");
        report_changes(cli, patched);
        json_end(cli->json);
    } else {
        text_put(cli->out, "Edits:\n");
        report_changes(cli, patched);
        text_format(cli->out, "An undo record of %zu bytes would end the file.\n", record_size);
    }
}
