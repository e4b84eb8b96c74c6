// Brings the headers of an edited image up to date.
#include "pe/headers.h"

#include "pe/debug.h"
#include "pe/import_edit.h"

static uint32_t section_header_at(const PeImage *image, size_t index) {
    return image->sections_at + (uint32_t)(PE_SECTION_HEADER_SIZE * index);
}

bool pe_has_room_for_header(const PeImage *image) {
    uint32_t start = section_header_at(image, image->section_count);
    uint32_t end = start + PE_SECTION_HEADER_SIZE;
    bool room = image->section_count < PE_MOST_SECTIONS && end <= image->headers_size;
    for (size_t i = 0; i < image->section_count; i++) {
        room = room && (!image->sections[i].raw_size || image->sections[i].offset >= end);
    }
    // Old tools that stripped a last section left its header behind, describing no part of the
    // image.
    PeSection stale = pe_parse_section(bytes_from(image->file, start), (Bytes){0});
    bool is_stale = stale.name[0] == '.' && stale.rva == image->image_size;
    PeRange bound = image->directories[PE_BOUND_IMPORTS];
    for (uint32_t at = start; room && !is_stale && at < end; at++) {
        room = !bytes_u8(image->file, at) || ranges_overlap(at, 1, bound.rva, bound.size);
    }
    return room;
}

static bool write_new_sections(PeEdit *edit) {
    const PeImage *image = &edit->image;
    for (size_t i = edit->original->section_count; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        uint8_t *header = allocate(edit->context, 1, PE_SECTION_HEADER_SIZE);
        if (!header) {
            return false;
        }
        store_bytes(header, bytes_of(section->name, 8));
        store_number(header + 8, section->size, 4);
        store_number(header + 12, section->rva, 4);
        store_number(header + 16, section->raw_size, 4);
        store_number(header + 20, section->offset, 4);
        store_number(header + 36, section->flags, 4);
        pe_edit_write(edit, section_header_at(image, i), bytes_of(header, PE_SECTION_HEADER_SIZE),
                      NULL, format_string(edit->context, "header of section %s", section->name));
    }
    return pe_edit_write_number(edit, image->header_at + PE_AT_SECTION_COUNT,
                                (uint32_t)image->section_count, 2, "NumberOfSections") &&
           pe_edit_write_number(edit, image->header_at + PE_AT_IMAGE_SIZE, pe_edit_next_rva(edit),
                                4, "SizeOfImage");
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
                 "Link the program with all 16.",
                 i);
        }
        pe_edit_write_number(edit, image->directories_at + 8 * i, now.rva, 4,
                             format_string(edit->context, "address of data directory %u", i));
        pe_edit_write_number(edit, image->directories_at + 8 * i + 4, now.size, 4,
                             format_string(edit->context, "size of data directory %u", i));
    }
}

bool pe_update_headers(PeEdit *edit) {
    const PeImage *original = edit->original;
    for (size_t i = 0; i < original->section_count; i++) {
        const PeSection *section = &edit->image.sections[i];
        if (section->size != original->sections[i].size) {
            pe_edit_write_number(edit, section_header_at(original, i) + 8, section->size, 4,
                                 format_string(edit->context, "VirtualSize of %s", section->name));
        }
    }
    if (edit->image.section_count > original->section_count) {
        pe_unbind_imports(edit);
        write_new_sections(edit);
    }
    PeDebugEntry entry;
    for (size_t i = 0; pe_debug_entry(original, i, &entry); i++) {
        follow_overlay(edit, entry.rva + PE_DEBUG_AT_OFFSET, "PointerToRawData");
    }
    follow_overlay(edit, original->header_at + PE_AT_SYMBOLS, "PointerToSymbolTable");
    write_directories(edit);
    return !failed(edit->context);
}
