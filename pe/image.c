// Parses PE headers and maps addresses to the file.
#include "pe/image.h"

enum { DOS_HEADER_SIZE = 64, SYMBOL_SIZE = 18, LONGEST_NAME = 1024 };
enum { MAGIC_PE32 = 0x10b, MAGIC_PE32_PLUS = 0x20b };

Bytes pe_string_table(Bytes file, uint64_t at) {
    uint64_t symbols = bytes_u32(file, at + 8);
    uint64_t strings = symbols + (uint64_t)SYMBOL_SIZE * bytes_u32(file, at + 12);
    return symbols ? bytes_slice(file, strings, bytes_u32(file, strings)) : (Bytes){0};
}

// A name longer than eight bytes is written as "/" and its decimal offset in the string table.
static const char *long_name_of(Bytes header, Bytes strings) {
    uint32_t offset = 0;
    for (size_t i = 1; i < 8 && bytes_u8(header, i) >= '0' && bytes_u8(header, i) <= '9'; i++) {
        offset = 10 * offset + bytes_u8(header, i) - '0';
    }
    bool is_long = bytes_u8(header, 0) == '/' && offset;
    return is_long ? bytes_string(strings, offset, LONGEST_NAME) : NULL;
}

const char *pe_section_name(const PeSection *section) {
    return section->long_name ? section->long_name : section->short_name;
}

PeSection pe_parse_section(Bytes header, Bytes strings) {
    uint32_t size = bytes_u32(header, PE_SECTION_AT_SIZE);
    uint32_t raw_size = bytes_u32(header, PE_SECTION_AT_RAW_SIZE);
    uint32_t offset = bytes_u32(header, PE_SECTION_AT_OFFSET);
    PeSection section = {
        .long_name = long_name_of(header, strings),
        .size = size ? size : raw_size,
        .rva = bytes_u32(header, PE_SECTION_AT_RVA),
        .raw_size = offset ? raw_size : 0,
        .offset = offset,
        .flags = bytes_u32(header, PE_SECTION_AT_FLAGS),
    };
    store_bytes((uint8_t *)section.short_name, bytes_limit(header, 8));
    return section;
}

static bool is_power_of_two(uint32_t value) {
    return value && (value & (value - 1)) == 0;
}

static PeVerdict parse_optional_header(PeImage *image, Bytes header) {
    uint16_t magic = bytes_u16(header, PE_AT_OPTIONAL);
    bool wide = magic == MAGIC_PE32_PLUS;
    uint32_t directories = PE_AT_OPTIONAL + (wide ? 112 : 96);
    image->pointer_size = wide ? 8 : 4;
    image->base = wide ? bytes_u64(header, 48) : bytes_u32(header, 52);
    image->entry = bytes_u32(header, PE_AT_ENTRY);
    image->page = bytes_u32(header, PE_AT_PAGE);
    image->block = bytes_u32(header, PE_AT_BLOCK);
    image->image_size = bytes_u32(header, PE_AT_IMAGE_SIZE);
    image->headers_size = bytes_u32(header, PE_AT_HEADERS_SIZE);
    image->loader_flags = bytes_u16(header, PE_AT_LOADER_FLAGS);
    image->is_for_nt_31 =
        bytes_u16(header, PE_AT_WINDOWS_MAJOR) == 3 && bytes_u16(header, PE_AT_WINDOWS_MINOR) < 50;
    image->directories_at = image->header_at + directories;
    uint32_t count = bytes_u32(header, directories - 4);
    image->directory_count = count < PE_DIRECTORY_COUNT ? count : PE_DIRECTORY_COUNT;
    for (size_t i = 0; i < image->directory_count; i++) {
        image->directories[i].rva = bytes_u32(header, directories + 8 * i);
        image->directories[i].size = bytes_u32(header, directories + 8 * i + 4);
    }
    bool fits_machine = image->machine != (wide ? PE_MACHINE_X86 : PE_MACHINE_X64);
    bool valid = (wide || magic == MAGIC_PE32) && fits_machine &&
                 bytes_has(header, directories, 8 * image->directory_count) &&
                 is_power_of_two(image->page) && is_power_of_two(image->block) &&
                 image->block <= 0x10000 && image->base >> 63 == 0;
    return valid ? PE_VALID : PE_MALFORMED;
}

static PeVerdict parse_sections(PeImage *image, size_t count) {
    Bytes strings = pe_string_table(image->file, image->header_at + PE_AT_MACHINE);
    image->lacks_virtual_sizes = !bytes_u32(image->file, image->sections_at + PE_SECTION_AT_SIZE);
    for (size_t i = 0; i < count; i++) {
        Bytes header = bytes_from(image->file, image->sections_at + PE_SECTION_HEADER_SIZE * i);
        PeSection section = pe_parse_section(header, strings);
        if (section.raw_size && !bytes_has(image->file, section.offset, section.raw_size)) {
            return PE_TRUNCATED;
        }
        if (pe_section_end(image, &section) > INT32_MAX) {
            return PE_MALFORMED;
        }
        image->sections[image->section_count++] = section;
    }
    return PE_VALID;
}

static PeVerdict parse_headers(PeImage *image, Bytes header) {
    size_t count = bytes_u16(header, PE_AT_SECTION_COUNT);
    uint32_t table = PE_AT_OPTIONAL + (uint32_t)bytes_u16(header, PE_AT_OPTIONAL_SIZE);
    image->machine = bytes_u16(header, PE_AT_MACHINE);
    image->flags = bytes_u16(header, PE_AT_FLAGS);
    image->sections_at = image->header_at + table;
    if (count > PE_MOST_SECTIONS) {
        return PE_MALFORMED;
    }
    if (!bytes_has(header, table, PE_SECTION_HEADER_SIZE * count)) {
        return PE_TRUNCATED;
    }
    if (parse_optional_header(image, bytes_limit(header, table)) != PE_VALID || count == 0 ||
        image->sections_at + PE_SECTION_HEADER_SIZE * count > image->headers_size) {
        return PE_MALFORMED;
    }
    return image->headers_size > image->file.size ? PE_TRUNCATED : parse_sections(image, count);
}

PeVerdict pe_parse(PeImage *image, Bytes file) {
    *image = (PeImage){.file = file, .header_at = bytes_u32(file, DOS_AT_NEW_HEADER)};
    if (!bytes_start_with(file, bytes_of_string("MZ"))) {
        return PE_NOT_A_PROGRAM;
    }
    Bytes header = bytes_from(file, image->header_at);
    if (bytes_start_with(header, bytes_of("PE\0\0", 4))) {
        return parse_headers(image, header);
    }
    if (bytes_start_with(header, bytes_of_string("NE"))) {
        return PE_16_BIT;
    }
    // Only a file whose DOS relocations start at 0x40 or later promises a second header.
    bool promised = bytes_u16(file, 0x18) >= DOS_HEADER_SIZE;
    return file.size < DOS_HEADER_SIZE || (promised && header.size < 4) ? PE_TRUNCATED : PE_DOS;
}

uint64_t pe_section_end(const PeImage *image, const PeSection *section) {
    return section->rva + align_up(section->size, image->page);
}

const PeSection *pe_section_at(const PeImage *image, uint64_t rva) {
    for (size_t i = 0; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        if (rva >= section->rva && rva < pe_section_end(image, section)) {
            return section;
        }
    }
    return NULL;
}

const PeSection *pe_section_of(const PeImage *image, PeDirectory directory) {
    uint32_t rva = image->directories[directory].rva;
    return rva ? pe_section_at(image, rva) : NULL;
}

Bytes pe_section_bytes(const PeImage *image, const PeSection *section) {
    return bytes_slice(image->file, section->offset, section->raw_size);
}

Bytes pe_bytes_at(const PeImage *image, uint64_t rva) {
    const PeSection *section = pe_section_at(image, rva);
    if (!section) {
        return bytes_from(bytes_limit(image->file, image->headers_size), rva);
    }
    Bytes mapped =
        bytes_limit(pe_section_bytes(image, section), align_up(section->size, image->page));
    return bytes_from(mapped, rva - section->rva);
}

Bytes pe_directory_bytes(const PeImage *image, PeDirectory directory) {
    PeRange range = image->directories[directory];
    return range.rva ? bytes_limit(pe_bytes_at(image, range.rva), range.size) : (Bytes){0};
}

size_t pe_offset_of(const PeImage *image, Bytes view) {
    return (size_t)(view.data - image->file.data);
}

size_t pe_overlay_at(const PeImage *image) {
    size_t end = image->headers_size;
    for (size_t i = 0; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        if (section->raw_size && section->offset + section->raw_size > end) {
            end = section->offset + section->raw_size;
        }
    }
    return end;
}

uint32_t pe_section_header_at(const PeImage *image, size_t index) {
    return image->sections_at + (uint32_t)(PE_SECTION_HEADER_SIZE * index);
}

const char *pe_machine_name(uint16_t machine) {
    static const struct {
        uint16_t machine;
        const char *name;
    } names[] = {
        {PE_MACHINE_X86, "x86"}, {PE_MACHINE_X64, "x64"}, {0x162, "MIPS"},    {0x166, "MIPS"},
        {0x168, "MIPS"},         {0x169, "MIPS"},         {0x184, "Alpha"},   {0x284, "Alpha"},
        {0x1a2, "SuperH"},       {0x1a6, "SuperH"},       {0x1c0, "ARM"},     {0x1c2, "ARM"},
        {0x1c4, "ARM"},          {0xaa64, "ARM64"},       {0x1f0, "PowerPC"}, {0x200, "Itanium"},
    };
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (names[i].machine == machine) {
            return names[i].name;
        }
    }
    return NULL;
}

// The sum of all 16-bit words with end-around carry, plus the length.
uint32_t pe_checksum(Bytes file, size_t at) {
    // Summing 32-bit words gives the same result once folded, in half the steps.
    uint64_t sum = 0;
    size_t i = 0;
    // A compiler can do a row of a fixed size with vector instructions.
    enum { ROW = 256 };
    for (; i + ROW <= file.size; i += ROW) {
        const uint8_t *row = file.data + i;
        for (size_t word = 0; word < ROW / 4; word++) {
            sum += load_u32(row + 4 * word);
        }
    }
    for (; i + 4 <= file.size; i += 4) {
        sum += load_u32(file.data + i);
    }
    sum += bytes_number(file, i, file.size - i);
    for (i = at; i < at + 4; i++) {
        sum -= (uint64_t)bytes_u8(file, i) << 8 * (i % 4);
    }
    while (sum >> 16) {
        sum = (sum & 0xffff) + (sum >> 16);
    }
    return (uint32_t)(sum + file.size);
}
