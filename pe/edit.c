// Keeps the list of changes to an image and applies it.
#include "pe/edit.h"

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
    if (bytes.size == 0) {
        return true;
    }
    PeChange change = {
        .rva = rva,
        .offset = offset,
        .before = before,
        .after = bytes,
        .owner = owner,
        .purpose = purpose,
    };
    return APPEND(edit->context, edit->changes, change);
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

// Whether the bytes after the section table are free, or hold only bound imports, which can go.
static bool has_room_for_header(const PeImage *image) {
    uint32_t start = pe_section_header_at(image, image->section_count);
    uint32_t end = start + PE_SECTION_HEADER_SIZE;
    bool room = image->section_count < PE_MOST_SECTIONS && end <= image->headers_size;
    for (size_t i = 0; i < image->section_count; i++) {
        room = room && (!image->sections[i].raw_size || image->sections[i].offset >= end);
    }
    // Old tools that stripped a last section left its header behind, describing no part of the
    // image.
    PeSection stale = pe_parse_section(bytes_from(image->file, start), (Bytes){0});
    bool is_stale = stale.short_name[0] == '.' && stale.rva == image->image_size;
    PeRange bound = image->directories[PE_BOUND_IMPORTS];
    for (uint32_t at = start; room && !is_stale && at < end; at++) {
        room = !bytes_u8(image->file, at) || ranges_overlap(at, 1, bound.rva, bound.size);
    }
    return room;
}

static const struct {
    char name[9];
    uint32_t flags;
} areas[] = {
    [PE_AREA_VARIABLES] = {".pvars", PE_SECTION_DATA | PE_SECTION_READ | PE_SECTION_WRITE},
    [PE_AREA_ZEROS] = {".pvars", PE_SECTION_ZERO | PE_SECTION_READ | PE_SECTION_WRITE},
    [PE_AREA_CODE] = {".pcode", PE_SECTION_CODE | PE_SECTION_READ | PE_SECTION_EXECUTE},
    [PE_AREA_TABLES] = {".ptables", PE_SECTION_DATA | PE_SECTION_READ},
};

static bool continues_last_section(const PeEdit *edit, PeArea area) {
    const PeImage *image = &edit->image;
    uint32_t flags = image->sections[image->section_count - 1].flags;
    return image->section_count > edit->original->section_count &&
           !((flags ^ areas[area].flags) & PE_SECTION_WRITE);
}

uint32_t pe_edit_next_rva(const PeEdit *edit, PeArea area, uint32_t alignment) {
    const PeImage *image = &edit->image;
    const PeSection *last = &image->sections[image->section_count - 1];
    if (continues_last_section(edit, area)) {
        return (uint32_t)align_up(last->rva + last->size, alignment);
    }
    return (uint32_t)pe_section_end(image, last);
}

static bool add_section(PeEdit *edit, PeArea area, uint32_t rva) {
    PeImage *image = &edit->image;
    // Below a page, the loader maps the file as it lies, and a section cannot simply be appended.
    if (image->page < SYSTEM_PAGE || rva < image->headers_size || !has_room_for_header(image)) {
        return fail(edit->context, STATUS_USAGE,
                    "the patches need a new section (%s), but this file has no room for another "
                    "section header. Choose fewer patches, or declare caves for them.",
                    areas[area].name);
    }
    PeSection *section = &image->sections[image->section_count++];
    *section = (PeSection){.rva = rva, .flags = areas[area].flags};
    store_bytes((uint8_t *)section->short_name, bytes_of_string(areas[area].name));
    return true;
}

// Gives the section that is last in the file as many bytes in the file as it has in memory.
static void store_whole(PeEdit *edit, PeSection *section) {
    if (!section->raw_size) {
        section->offset =
            (uint32_t)align_up(edit->insert_at + edit->insert_size, edit->image.block);
    }
    section->raw_size = (uint32_t)align_up(section->size, edit->image.block);
    edit->insert_size = section->offset + section->raw_size - edit->insert_at;
}

uint32_t pe_edit_reserve(PeEdit *edit, PeArea area, uint64_t size, uint32_t alignment) {
    PeImage *image = &edit->image;
    if (area == PE_AREA_ZEROS && image->lacks_virtual_sizes) {
        area = PE_AREA_VARIABLES;
    }
    uint32_t rva = pe_edit_next_rva(edit, area, alignment);
    if (failed(edit->context) ||
        (!continues_last_section(edit, area) && !add_section(edit, area, rva))) {
        return 0;
    }
    PeSection *section = &image->sections[image->section_count - 1];
    uint64_t total = rva - section->rva + (size ? size : 1);
    if (total > MOST_ADDED || section->rva + align_up(total, image->page) > INT32_MAX) {
        fail(edit->context, STATUS_USAGE,
             "the new section %s is too large for a program. Use smaller payloads.",
             pe_section_name(section));
        return 0;
    }
    section->size = (uint32_t)total;
    if (area != PE_AREA_ZEROS) {
        store_whole(edit, section);
    }
    return rva;
}

bool pe_edit_add_table(PeEdit *edit, PeDirectory directory, Bytes table, const char *purpose) {
    uint32_t rva = pe_edit_reserve(edit, PE_AREA_TABLES, table.size, 4);
    edit->image.directories[directory] = (PeRange){rva, (uint32_t)table.size};
    return rva && pe_edit_write(edit, rva, table, NULL, purpose);
}

static void move_to_longer_copy(PeEdit *edit, PeSection *section) {
    Bytes old = pe_section_bytes(edit->original, section);
    uint8_t *copy = allocate_raw(edit->context, old.size);
    if (!copy) {
        return;
    }
    store_bytes(copy, old);
    for (EACH(const PeChange, change, edit->changes)) {
        if (bytes_has(old, change->offset - section->offset, change->after.size)) {
            store_bytes(copy + (change->offset - section->offset), change->after);
        }
    }
    section->raw_size = 0;
    store_whole(edit, section);
    pe_edit_write(edit, section->rva, bytes_of(copy, old.size), NULL,
                  format_string(edit->context, "copy of %s", pe_section_name(section)));
}

void pe_edit_store_zeros(PeEdit *edit) {
    for (size_t i = 0; edit->image.lacks_virtual_sizes && i < edit->original->section_count; i++) {
        PeSection *section = &edit->image.sections[i];
        if (section->raw_size && section->size > section->raw_size &&
            section->size > edit->original->sections[i].size) {
            move_to_longer_copy(edit, section);
        }
    }
}

static bool earlier_in_file(const void *a, const void *b) {
    return ((const PeChange *)a)->offset < ((const PeChange *)b)->offset;
}

bool pe_edit_close(PeEdit *edit) {
    if (!SORT(edit->context, edit->changes, earlier_in_file)) {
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
