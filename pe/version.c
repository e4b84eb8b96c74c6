// Finds the version resource in the resource tree, and reads its number and names.
#include "pe/version.h"

#include "pe/base/text.h"

enum { TYPE_VERSION = 16, ANY = -1, FOLDER_SIZE = 16, STRINGS_DEPTH = 3 };

#define IS_FOLDER 0x80000000u
#define FIXED_INFO_SIGNATURE 0xfeef04bdu

// What the entry `id` of a resource folder points at. The levels are type, name and language.
static Bytes child(Bytes tree, Bytes folder, int id) {
    size_t count = (size_t)bytes_u16(folder, 12) + bytes_u16(folder, 14);
    for (size_t i = 0; i < count; i++) {
        Bytes entry = bytes_slice(folder, FOLDER_SIZE + 8 * i, 8);
        if (entry.size && (id == ANY || bytes_u32(entry, 0) == (uint32_t)id)) {
            return bytes_from(tree, bytes_u32(entry, 4) & ~IS_FOLDER);
        }
    }
    return (Bytes){0};
}

static Bytes find_resource(const PeImage *image) {
    uint32_t rva = image->directories[PE_RESOURCES].rva;
    Bytes tree = rva ? pe_bytes_at(image, rva) : (Bytes){0};
    Bytes leaf = child(tree, child(tree, child(tree, tree, TYPE_VERSION), ANY), ANY);
    return bytes_limit(pe_bytes_at(image, bytes_u32(leaf, 0)), bytes_u32(leaf, 4));
}

// Decodes a terminated UTF-16 string, and returns its size with the terminator.
static size_t read_string(Bytes units, char *out, size_t capacity) {
    size_t size = 0;
    while (bytes_u16(units, size)) {
        size += 2;
    }
    Text text = text_in(out, capacity);
    text_put_utf16(&text, bytes_limit(units, size), false);
    return size + 2;
}

static void read_number(Bytes fixed, PeVersion *version) {
    if (bytes_u32(fixed, 0) == FIXED_INFO_SIGNATURE) {
        Text text = text_in(version->number, sizeof version->number);
        text_format(&text, "%u.%u.%u.%u", bytes_u16(fixed, 10), bytes_u16(fixed, 8),
                    bytes_u16(fixed, 14), bytes_u16(fixed, 12));
    }
}

static void read_name(const char *key, Bytes value, PeVersion *version) {
    char *name = NULL;
    if (strings_equal(key, "InternalName")) {
        name = version->internal_name;
    } else if (strings_equal(key, "OriginalFilename")) {
        name = version->original_name;
    } else if (strings_equal(key, "FileDescription")) {
        name = version->description;
    }
    if (name && !name[0]) {
        read_string(value, name, sizeof version->description);
    }
}

// A node is its size, its value's size, a type, a key, the value and its children, each of the last
// two aligned to 4. The levels are the root, StringFileInfo, a language, and a string.
static void read_node(Bytes node, int depth, PeVersion *version) {
    char key[32];
    Bytes value =
        bytes_from(node, align_up(6 + read_string(bytes_from(node, 6), key, sizeof key), 4));
    if (depth == STRINGS_DEPTH) {
        read_name(key, value, version);
        return;
    }
    if (depth == 0) {
        read_number(value, version);
    }
    Bytes rest = bytes_from(value, depth == 0 ? align_up(bytes_u16(node, 2), 4) : 0);
    for (; bytes_u16(rest, 0); rest = bytes_from(rest, align_up(bytes_u16(rest, 0), 4))) {
        read_node(bytes_limit(rest, bytes_u16(rest, 0)), depth + 1, version);
    }
}

static void set_module_name(PeVersion *version, Bytes name) {
    store_bytes((uint8_t *)version->module_name,
                bytes_limit(name, sizeof version->module_name - 1));
}

// The name is the first of its "resident names": a length, and that many letters.
void pe_read_16_bit_name(Bytes file, PeVersion *version) {
    enum { NE_AT_NAMES = 0x26 };
    Bytes header = bytes_from(file, bytes_u32(file, DOS_AT_NEW_HEADER));
    Bytes names = bytes_from(header, bytes_u16(header, NE_AT_NAMES));
    *version = (PeVersion){0};
    set_module_name(version, bytes_slice(names, 1, bytes_u8(names, 0)));
}

void pe_read_version(const PeImage *image, PeVersion *version) {
    enum { EXPORTS_AT_NAME = 12 };
    *version = (PeVersion){0};
    uint32_t name = bytes_u32(pe_directory_bytes(image, PE_EXPORTS), EXPORTS_AT_NAME);
    set_module_name(version, name ? pe_bytes_at(image, name) : (Bytes){0});
    Bytes resource = find_resource(image);
    read_node(bytes_limit(resource, bytes_u16(resource, 0)), 0, version);
}
