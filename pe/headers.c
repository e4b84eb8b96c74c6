// Brings the headers of an edited image up to date.
#include "pe/headers.h"

#include "pe/debug.h"
#include "pe/import_edit.h"

static bool write_new_sections(PeEdit *edit) {
    const PeImage *image = &edit->image;
    for (size_t i = edit->original->section_count; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        uint8_t *header = allocate(edit->context, 1, PE_SECTION_HEADER_SIZE);
        if (!header) {
            return false;
        }
        store_bytes(header, bytes_of(section->short_name, 8));
        store_number(header + PE_SECTION_AT_SIZE, section->size, 4);
        store_number(header + PE_SECTION_AT_RVA, section->rva, 4);
        store_number(header + PE_SECTION_AT_RAW_SIZE, section->raw_size, 4);
        store_number(header + PE_SECTION_AT_OFFSET, section->offset, 4);
        store_number(header + PE_SECTION_AT_FLAGS, section->flags, 4);
        pe_edit_write(
            edit, pe_section_header_at(image, i), bytes_of(header, PE_SECTION_HEADER_SIZE), NULL,
            format_string(edit->context, "header of section %s", pe_section_name(section)));
    }
    uint64_t end = pe_section_end(image, &image->sections[image->section_count - 1]);
    return pe_edit_write_number(edit, image->header_at + PE_AT_SECTION_COUNT,
                                (uint32_t)image->section_count, 2, "NumberOfSections") &&
           pe_edit_write_number(edit, image->header_at + PE_AT_IMAGE_SIZE, (uint32_t)end, 4,
                                "SizeOfImage");
}

// Debug data and COFF symbols in the overlay are found by file offset.
static void follow_overlay(PeEdit *edit, uint32_t field, const char *purpose) {
    uint32_t offset = bytes_u32(pe_bytes_at(edit->original, field), 0);
    if (offset >= edit->insert_at && edit->insert_size) {
        pe_edit_write_number(edit, field, offset + (uint32_t)edit->insert_size, 4, purpose);
    }
}

static void write_directories(PeEdit *edit) {
    const PeImage *image = &edit->image;
    for (uint32_t i = 0; i < PE_DIRECTORY_COUNT; i++) {
        PeRange now = image->directories[i];
        PeRange was = edit->original->directories[i];
        if (now.rva == was.rva && now.size == was.size) {
            continue;
        }
        if (i >= image->directory_count) {
            fail(edit->context, STATUS_USAGE,
                 "the patches need data directory %u, which this file's header leaves out. "
                 "Link the program again, with all 16 data directories.",
                 i);
        }
        pe_edit_write_number(edit, image->directories_at + 8 * i, now.rva, 4,
                             format_string(edit->context, "address of data directory %u", i));
        pe_edit_write_number(edit, image->directories_at + 8 * i + 4, now.size, 4,
                             format_string(edit->context, "size of data directory %u", i));
    }
}

static void write_section_field(PeEdit *edit, size_t index, uint32_t field, const char *name,
                                uint32_t was, uint32_t now) {
    const PeImage *image = &edit->image;
    if (now != was) {
        pe_edit_write_number(edit, pe_section_header_at(image, index) + field, now, 4,
                             format_string(edit->context, "%s of %s", name,
                                           pe_section_name(&image->sections[index])));
    }
}

static void write_old_section(PeEdit *edit, size_t i) {
    const PeSection *was = &edit->original->sections[i];
    const PeSection *now = &edit->image.sections[i];
    write_section_field(edit, i, PE_SECTION_AT_SIZE, "VirtualSize", was->size, now->size);
    write_section_field(edit, i, PE_SECTION_AT_RAW_SIZE, "SizeOfRawData", was->raw_size,
                        now->raw_size);
    write_section_field(edit, i, PE_SECTION_AT_OFFSET, "PointerToRawData", was->offset,
                        now->offset);
    write_section_field(edit, i, PE_SECTION_AT_FLAGS, "Characteristics", was->flags, now->flags);
}

// What the sections of one kind add up to.
static uint32_t total_of(const PeImage *image, uint32_t kind) {
    uint32_t total = 0;
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        if (section->flags & kind) {
            total += kind == PE_SECTION_ZERO ? (uint32_t)align_up(section->size, image->block)
                                             : section->raw_size;
        }
    }
    return total;
}

// Linkers count in different ways, so the total only grows by what is new.
static void write_total(PeEdit *edit, uint32_t field, const char *name, uint32_t kind) {
    uint32_t at = edit->image.header_at + field;
    uint32_t growth = total_of(&edit->image, kind) - total_of(edit->original, kind);
    if (growth) {
        pe_edit_write_number(edit, at, bytes_u32(edit->original->file, at) + growth, 4, name);
    }
}

bool pe_update_headers(PeEdit *edit) {
    const PeImage *original = edit->original;
    if (edit->image.section_count > original->section_count) {
        pe_unbind_imports(edit);
        write_new_sections(edit);
    }
    pe_edit_store_zeros(edit);
    for (size_t i = 0; i < original->section_count; i++) {
        write_old_section(edit, i);
    }
    write_total(edit, PE_AT_CODE_SIZE, "SizeOfCode", PE_SECTION_CODE);
    write_total(edit, PE_AT_DATA_SIZE, "SizeOfInitializedData", PE_SECTION_DATA);
    write_total(edit, PE_AT_ZEROS_SIZE, "SizeOfUninitializedData", PE_SECTION_ZERO);
    PeDebugEntry entry;
    for (size_t i = 0; pe_debug_entry(original, i, &entry); i++) {
        follow_overlay(edit, entry.rva + PE_DEBUG_AT_OFFSET, "PointerToRawData");
    }
    follow_overlay(edit, original->header_at + PE_AT_SYMBOLS, "PointerToSymbolTable");
    write_directories(edit);
    return !failed(edit->context);
}
