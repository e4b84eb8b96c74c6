// One function for each loader rule, true if the image keeps it.
#include "pe/rules.h"

#include "pe/debug.h"
#include "pe/imports.h"
#include "pe/unwind.h"

// The section whose VirtualSize, and not only its last page, holds `rva`.
static const PeSection *section_covering(const PeImage *image, uint64_t rva) {
    const PeSection *section = pe_section_at(image, rva);
    return section && rva - section->rva < section->size ? section : NULL;
}

static bool sections_are_adjacent(const PeImage *image) {
    uint64_t next = align_up(image->headers_size, image->page);
    for (size_t i = 0; i < image->section_count; i++) {
        if (image->sections[i].rva != next) {
            return false;
        }
        next = pe_section_end(image, &image->sections[i]);
    }
    return true;
}

static bool image_size_is_exact(const PeImage *image) {
    return image->image_size == pe_section_end(image, &image->sections[image->section_count - 1]);
}

static bool raw_data_is_aligned(const PeImage *image) {
    uint32_t sizes = image->headers_size;
    for (size_t i = 0; i < image->section_count; i++) {
        sizes |= image->sections[i].offset | image->sections[i].raw_size;
    }
    return sizes % image->block == 0;
}

static bool no_code_is_writable(const PeImage *image) {
    for (size_t i = 0; i < image->section_count; i++) {
        uint32_t flags = image->sections[i].flags;
        if (flags & PE_SECTION_EXECUTE && flags & PE_SECTION_WRITE) {
            return false;
        }
    }
    return true;
}

static bool is_executable(const PeImage *image, uint32_t rva) {
    const PeSection *section = section_covering(image, rva);
    return section && section->flags & PE_SECTION_EXECUTE;
}

static bool entry_is_executable(const PeImage *image) {
    return !image->entry || is_executable(image, image->entry);
}

static bool directories_are_mapped(const PeImage *image) {
    for (size_t i = 0; i < PE_DIRECTORY_COUNT; i++) {
        PeRange range = image->directories[i];
        bool inside = i == PE_CERTIFICATE
                          ? bytes_has(image->file, range.rva, range.size)
                          : range.rva < image->headers_size || section_covering(image, range.rva);
        if (!inside) {
            return false;
        }
    }
    return true;
}

static bool bound_imports_are_clear(const PeImage *image) {
    uint32_t rva = image->directories[PE_BOUND_IMPORTS].rva;
    return !rva || rva >= image->sections_at + PE_SECTION_HEADER_SIZE * image->section_count;
}

// The loader unprotects the slots' directory, or if it knows of none the descriptors' section.
static bool slots_are_writable(const PeImage *image) {
    PeRange listed = image->is_for_nt_31 ? (PeRange){0} : image->directories[PE_IMPORT_SLOTS];
    PeDll dll;
    for (size_t i = 0; pe_dll(image, i, &dll); i++) {
        const PeSection *section = section_covering(image, dll.slots.rva);
        bool unprotected = listed.rva ? ranges_overlap(dll.slots.rva, 1, listed.rva, listed.size)
                                      : section == pe_section_of(image, PE_IMPORTS);
        if (!section || !(unprotected || section->flags & PE_SECTION_WRITE)) {
            return false;
        }
    }
    return true;
}

static bool unwind_entries_ascend(const PeImage *image) {
    Bytes table = pe_directory_bytes(image, PE_UNWIND);
    uint32_t end = 0;
    for (size_t at = 0; at + PE_UNWIND_ENTRY_SIZE <= table.size; at += PE_UNWIND_ENTRY_SIZE) {
        if (bytes_u32(table, at) < end || !is_executable(image, bytes_u32(table, at))) {
            return false;
        }
        end = bytes_u32(table, at + 4);
    }
    return true;
}

static bool checksum_is_right(const PeImage *image) {
    size_t at = image->header_at + PE_AT_CHECKSUM;
    return bytes_u32(image->file, at) == pe_checksum(image->file, at);
}

static const struct {
    bool (*holds)(const PeImage *image);
    const char *broken;
} rules[] = {
    {sections_are_adjacent, "a section does not start where the one before it ends"},
    {image_size_is_exact, "SizeOfImage is not the end of the last section"},
    {raw_data_is_aligned, "the headers or a section are not aligned in the file"},
    {no_code_is_writable, "a section is both writable and executable"},
    {entry_is_executable, "the entry point is not in an executable section"},
    {directories_are_mapped, "a data directory points outside the image"},
    {bound_imports_are_clear, "the bound imports overlap the section table"},
    {slots_are_writable, "the loader cannot write the import slots"},
    {unwind_entries_ascend, "the unwind table is out of order or points outside the code"},
};

static const char *changed_section(const PeImage *image, const PeImage *original, size_t index) {
    const PeSection *section = &image->sections[index];
    Bytes before = pe_section_bytes(original, &original->sections[index]);
    Bytes after = bytes_limit(pe_section_bytes(image, section), before.size);
    if (&original->sections[index] == pe_section_of(original, PE_RESOURCES) &&
        !bytes_equal(before, after)) {
        return "the resources have changed";
    }
    bool kept = bytes_equal(bytes_from(before, section->size), bytes_from(after, section->size));
    return kept ? NULL : "bytes have changed past a section's VirtualSize";
}

static const char *lost_part(const PeImage *image, const PeImage *original) {
    for (size_t i = 0; i < original->section_count; i++) {
        const char *change = changed_section(image, original, i);
        if (change) {
            return change;
        }
    }
    PeDebugEntry before;
    PeDebugEntry after;
    for (size_t i = 0; pe_debug_entry(original, i, &before); i++) {
        if (before.data.size &&
            !(pe_debug_entry(image, i, &after) && bytes_equal(before.data, after.data))) {
            return "the debug directory no longer points at the debug data";
        }
    }
    Bytes overlay = bytes_from(original->file, pe_overlay_at(original));
    bool kept = bytes_start_with(bytes_from(image->file, pe_overlay_at(image)), overlay);
    return kept ? NULL : "the overlay no longer follows the last section";
}

const char *pe_broken_rule(const PeImage *image, const PeImage *original) {
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (!rules[i].holds(image) && (!original || rules[i].holds(original))) {
            return rules[i].broken;
        }
    }
    const char *lost = original ? lost_part(image, original) : NULL;
    if (lost) {
        return lost;
    }
    return checksum_is_right(image) ? NULL : "the checksum is wrong";
}
