// Reads the debug directory.
#include "pe/debug.h"

enum { ENTRY_SIZE = 28, MOST_ENTRIES = 64, TYPE_CODEVIEW = 2 };

static Bytes codeview_stamp(Bytes record) {
    if (bytes_start_with(record, bytes_of_string("NB10"))) {
        return bytes_slice(record, 8, 8); // Time and age.
    }
    if (bytes_start_with(record, bytes_of_string("RSDS"))) {
        return bytes_slice(record, 4, 20); // GUID and age.
    }
    return (Bytes){0};
}

bool pe_debug_entry(const PeImage *image, size_t index, PeDebugEntry *entry) {
    Bytes fields = bytes_slice(pe_directory_bytes(image, PE_DEBUG), ENTRY_SIZE * index, ENTRY_SIZE);
    if (!fields.size || index >= MOST_ENTRIES) {
        return false;
    }
    uint32_t size = bytes_u32(fields, 16);
    uint32_t offset = bytes_u32(fields, PE_DEBUG_AT_OFFSET);
    entry->rva = image->directories[PE_DEBUG].rva + (uint32_t)(ENTRY_SIZE * index);
    entry->data = bytes_slice(image->file, offset, offset < image->headers_size ? 0 : size);
    entry->cut_off = offset >= pe_overlay_at(image) && !bytes_has(image->file, offset, size);
    entry->stamp =
        codeview_stamp(bytes_u32(fields, 12) == TYPE_CODEVIEW ? entry->data : (Bytes){0});
    return true;
}

static size_t end_of(const PeImage *image, Bytes view) {
    return view.size ? pe_offset_of(image, view) + view.size : 0;
}

bool pe_has_own_overlay(const PeImage *image) {
    size_t described = pe_overlay_at(image);
    Bytes strings = pe_string_table(image->file, image->header_at + PE_AT_MACHINE);
    if (end_of(image, strings) > described) {
        described = end_of(image, strings);
    }
    PeDebugEntry entry;
    for (size_t i = 0; pe_debug_entry(image, i, &entry); i++) {
        if (end_of(image, entry.data) > described) {
            described = end_of(image, entry.data);
        }
    }
    return !bytes_are_zero(bytes_from(image->file, described));
}
