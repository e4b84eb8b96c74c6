// Reads the headers of a PE32 or PE32+ file, and finds the file's bytes for an address.
//
// An RVA is an address counted from the image base. An image is a view: it owns no memory.
#ifndef PE_IMAGE_H
#define PE_IMAGE_H

#include "pe/base/bytes.h"

enum { DOS_AT_NEW_HEADER = 0x3c };
enum { PE_MACHINE_X86 = 0x14c, PE_MACHINE_X64 = 0x8664 };
enum { PE_FILE_DLL = 0x2000, PE_LOADER_MOVES_IMAGE = 0x40, PE_LOADER_GUARDS_CALLS = 0x4000 };
enum { PE_MOST_SECTIONS = 96, PE_SECTION_HEADER_SIZE = 40 };

enum { PE_SECTION_AT_SIZE = 8, PE_SECTION_AT_RVA = 12, PE_SECTION_AT_RAW_SIZE = 16 };
enum { PE_SECTION_AT_OFFSET = 20, PE_SECTION_AT_FLAGS = 36 };

#define PE_SECTION_CODE 0x00000020u
#define PE_SECTION_DATA 0x00000040u
#define PE_SECTION_ZERO 0x00000080u
#define PE_SECTION_EXECUTE 0x20000000u
#define PE_SECTION_READ 0x40000000u
#define PE_SECTION_WRITE 0x80000000u

typedef enum {
    PE_EXPORTS = 0,
    PE_IMPORTS = 1,
    PE_RESOURCES = 2,
    PE_UNWIND = 3,
    PE_CERTIFICATE = 4, // Its "RVA" is a file offset.
    PE_RELOCATIONS = 5,
    PE_DEBUG = 6,
    PE_BOUND_IMPORTS = 11,
    PE_IMPORT_SLOTS = 12,
    PE_DIRECTORY_COUNT = 16,
} PeDirectory;

// Where fields stand, counted from the "PE\0\0" signature. These are the same in both widths.
enum {
    PE_AT_MACHINE = 4,
    PE_AT_SECTION_COUNT = 6,
    PE_AT_SYMBOLS = 12,
    PE_AT_OPTIONAL_SIZE = 20,
    PE_AT_FLAGS = 22,
    PE_AT_OPTIONAL = 24,
    PE_AT_CODE_SIZE = 28,
    PE_AT_DATA_SIZE = 32,
    PE_AT_ZEROS_SIZE = 36,
    PE_AT_ENTRY = 40,
    PE_AT_PAGE = 56,
    PE_AT_BLOCK = 60,
    PE_AT_WINDOWS_MAJOR = 72,
    PE_AT_WINDOWS_MINOR = 74,
    PE_AT_IMAGE_SIZE = 80,
    PE_AT_HEADERS_SIZE = 84,
    PE_AT_CHECKSUM = 88,
    PE_AT_LOADER_FLAGS = 94,
};

typedef struct {
    uint32_t rva;
    uint32_t size;
} PeRange;

typedef struct {
    const char *long_name; // In the file, or NULL. Use pe_section_name.
    char short_name[9];
    uint32_t rva;
    uint32_t size; // In memory: VirtualSize, or SizeOfRawData where old linkers left that 0.
    uint32_t offset;
    uint32_t raw_size; // 0 if the section has no bytes in the file.
    uint32_t flags;
} PeSection;

typedef struct {
    Bytes file;
    uint16_t machine;
    uint16_t flags;
    uint16_t loader_flags; // DllCharacteristics
    uint32_t pointer_size;
    uint64_t base;
    uint32_t entry;
    uint32_t page;  // SectionAlignment
    uint32_t block; // FileAlignment
    uint32_t image_size;
    uint32_t headers_size;
    uint32_t header_at; // File offsets of the signature, the directories and the section table.
    uint32_t directories_at;
    uint32_t sections_at;
    size_t directory_count;
    PeRange directories[PE_DIRECTORY_COUNT];
    bool lacks_virtual_sizes; // Its linker left them 0, for a loader that goes by the raw sizes.
    bool is_for_nt_31;        // Whose loader is older than PE_IMPORT_SLOTS.
    size_t section_count;
    PeSection sections[PE_MOST_SECTIONS];
} PeImage;

typedef enum {
    PE_VALID,
    PE_NOT_A_PROGRAM,
    PE_DOS,
    PE_16_BIT,
    PE_TRUNCATED,
    PE_MALFORMED
} PeVerdict;

PeVerdict pe_parse(PeImage *image, Bytes file);

// Reads a section header, as images and objects have it. `strings` holds long names.
PeSection pe_parse_section(Bytes header, Bytes strings);
const char *pe_section_name(const PeSection *section);
// The string table that follows the symbols of the COFF header at `at`.
Bytes pe_string_table(Bytes file, uint64_t at);

// The section whose pages hold `rva`, or NULL.
const PeSection *pe_section_at(const PeImage *image, uint64_t rva);
// NULL if the directory is empty.
const PeSection *pe_section_of(const PeImage *image, PeDirectory directory);
Bytes pe_section_bytes(const PeImage *image, const PeSection *section);
// The RVA after the section's last page.
uint64_t pe_section_end(const PeImage *image, const PeSection *section);

// The file's bytes from `rva` to the end of its section, or of the headers.
Bytes pe_bytes_at(const PeImage *image, uint64_t rva);
Bytes pe_directory_bytes(const PeImage *image, PeDirectory directory);
// The file offset of a view into the file.
size_t pe_offset_of(const PeImage *image, Bytes view);
// The file offset after the headers and all sections, where any overlay starts.
size_t pe_overlay_at(const PeImage *image);

// Where the header of section `index` is, or would be.
uint32_t pe_section_header_at(const PeImage *image, size_t index);

// The processor's everyday name, or NULL.
const char *pe_machine_name(uint16_t machine);

// What the CheckSum field at file offset `at` should hold.
uint32_t pe_checksum(Bytes file, size_t at);

#endif
