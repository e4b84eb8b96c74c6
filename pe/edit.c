// Keeps the list of changes to an image and applies it.
#include "pe/edit.h"

#include "pe/headers.h"

#include <string.h>

enum { SYSTEM_PAGE = 4096, MOST_ADDED = 256 << 20 };

void pe_edit_open(PeEdit *edit, Context *context, const PeImage *original) {
    *edit = (PeEdit){.context = context, .original = original, .image = *original};
    edit->insert_at = pe_overlay_at(original);
}

static unsigned long long address_of(const PeEdit *edit, uint32_t rva) {
    return edit->image.base + rva;
}

bool pe_edit_write(PeEdit *edit, uint32_t rva, Bytes bytes, const char *owner,
                   const char *purpose) {
    const PeSection *section = pe_section_at(&edit->image, rva);
    uint64_t within = section ? rva - section->rva : rva;
    if (within + bytes.size > (section ? section->raw_size : edit->image.headers_size)) {
        return fail(edit->context, STATUS_USAGE,
                    "cannot write %s at 0x%08llx: the file holds no bytes for that address.",
                    purpose, address_of(edit, rva));
    }
    size_t offset = (size_t)within + (section ? section->offset : 0);
    Bytes before =
        bytes_slice(bytes_limit(edit->original->file, edit->insert_at), offset, bytes.size);
    return bytes.size == 0 || APPEND(edit->context, edit->changes,
                                     (PeChange){rva, offset, before, bytes, owner, purpose});
}

bool pe_edit_write_number(PeEdit *edit, uint32_t rva, uint32_t value, size_t width,
                          const char *purpose) {
    uint8_t *field = allocate_raw(edit->context, width);
    if (!field) {
        return false;
    }
    store_number(field, value, width);
    return pe_edit_write(edit, rva, bytes_of(field, width), NULL, purpose);
}

void pe_edit_cover(PeEdit *edit, uint32_t rva, uint32_t size) {
    const PeSection *section = pe_section_at(&edit->image, rva);
    if (section && rva + size - section->rva > section->size) {
        edit->image.sections[section - edit->image.sections].size = rva + size - section->rva;
    }
}

uint32_t pe_edit_next_rva(const PeEdit *edit) {
    const PeImage *image = &edit->image;
    return (uint32_t)pe_section_end(image, &image->sections[image->section_count - 1]);
}

bool pe_edit_add_section(PeEdit *edit, const char *name, uint64_t size, uint64_t stored,
                         uint32_t flags) {
    PeImage *image = &edit->image;
    uint32_t rva = pe_edit_next_rva(edit);
    // Below a page, the loader maps the file as it lies, and a section cannot simply be appended.
    if (image->page < SYSTEM_PAGE || !pe_has_room_for_header(image)) {
        return fail(edit->context, STATUS_USAGE,
                    "the patches need a new section (%s), but this file has no room for another "
                    "section header. Choose fewer patches, or declare caves for them.",
                    name);
    }
    if (size > MOST_ADDED || rva + align_up(size, image->page) > INT32_MAX) {
        return fail(edit->context, STATUS_USAGE,
                    "the new section %s is too large for a program. Use smaller payloads.", name);
    }
    PeSection *section = &image->sections[image->section_count++];
    *section = (PeSection){.rva = rva, .size = (uint32_t)size, .flags = flags};
    store_bytes((uint8_t *)section->name, bytes_of_string(name));
    if (stored) {
        section->offset = (uint32_t)align_up(edit->insert_at + edit->insert_size, image->block);
        section->raw_size = (uint32_t)align_up(stored, image->block);
        edit->insert_size = section->offset + section->raw_size - edit->insert_at;
    }
    return true;
}

bool pe_edit_add_table(PeEdit *edit, const char *name, uint32_t flags, PeDirectory directory,
                       Bytes table, size_t listed, const char *purpose) {
    uint32_t rva = pe_edit_next_rva(edit);
    edit->image.directories[directory] = (PeRange){rva, (uint32_t)listed};
    return !failed(edit->context) &&
           pe_edit_add_section(edit, name, table.size, table.size, PE_SECTION_DATA | flags) &&
           pe_edit_write(edit, rva, table, NULL, purpose);
}

static bool earlier_in_file(const void *a, const void *b) {
    return ((const PeChange *)a)->offset < ((const PeChange *)b)->offset;
}

bool pe_edit_close(PeEdit *edit) {
    if (!pe_update_headers(edit) || !SORT(edit->context, edit->changes, earlier_in_file)) {
        return false;
    }
    for (size_t i = 1; i < edit->changes.count; i++) {
        const PeChange *a = &edit->changes.items[i - 1];
        const PeChange *b = &edit->changes.items[i];
        if (a->offset + a->after.size > b->offset) {
            return fail(edit->context, STATUS_USAGE,
                        "two edits overlap at 0x%08llx: %s (%s) and %s (%s). Leave one out.",
                        address_of(edit, b->rva), a->purpose, a->owner ? a->owner : "patcher",
                        b->purpose, b->owner ? b->owner : "patcher");
        }
    }
    return true;
}

size_t pe_edit_size(const PeEdit *edit) {
    return edit->original->file.size + edit->insert_size;
}

void pe_edit_store(const PeEdit *edit, uint8_t *out) {
    Bytes file = edit->original->file;
    store_bytes(out, bytes_limit(file, edit->insert_at));
    memset(out + edit->insert_at, 0, edit->insert_size);
    store_bytes(out + edit->insert_at + edit->insert_size, bytes_from(file, edit->insert_at));
    for (EACH(const PeChange, change, edit->changes)) {
        store_bytes(out + change->offset, change->after);
    }
}
