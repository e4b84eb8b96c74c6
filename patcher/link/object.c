// Parses COFF objects. After this, every index and offset in an Object is known to be in range.
#include "patcher/link/object.h"

#include "pe/unwind.h"

#include <string.h>

enum { HEADER_SIZE = 20, SYMBOL_SIZE = 18, FIXUP_SIZE = 10, MOST_NAME = 1024 };
enum { CLASS_PUBLIC = 2, CLASS_STATIC = 3, CLASS_WEAK = 105, SELECT_NO_DUPLICATES = 1 };
enum { FIRST_SPECIAL_SECTION = 0xff00, MOST_ALIGNMENT = 4096 };

#define SECTION_SHARED 0x00001000u
#define SECTION_DISCARDABLE 0x02000000u
#define NO_SECTION UINT32_MAX

typedef struct {
    Context *context;
    Bytes file;
    Bytes strings;
    Place place;
    Object *object;
} Reader;

static bool damaged(const Reader *reader) {
    return fail_at(reader->context, reader->place, "this object is damaged. Compile it again");
}

static Bytes without_prefix(Bytes name, const char *prefix) {
    Bytes start = bytes_of_string(prefix);
    return bytes_start_with(name, start) ? bytes_from(name, start.size) : name;
}

// x86 writes f as _f, a stdcall f as _f@8, and a fastcall f as @f@8.
static Bytes undecorated(Bytes name) {
    name = without_prefix(name, bytes_u8(name, 0) == '@' ? "@" : "_");
    const uint8_t *suffix = name.size ? memchr(name.data, '@', name.size) : NULL;
    return suffix ? bytes_limit(name, (size_t)(suffix - name.data)) : name;
}

static ObjectSymbol read_symbol(const Reader *reader, Bytes fields) {
    const char *stored = bytes_u32(fields, 0)
                             ? join_bytes(reader->context, bytes_limit(fields, 8), (Bytes){0})
                             : bytes_string(reader->strings, bytes_u32(fields, 4), MOST_NAME);
    Bytes full = bytes_of_string(stored ? stored : "");
    Bytes name = without_prefix(full, "__imp_");
    ObjectSymbol symbol = {
        .is_slot = name.size != full.size,
        .is_public = bytes_u8(fields, 16) == CLASS_PUBLIC,
        .section = bytes_u16(fields, 12),
        .offset = bytes_u32(fields, 8),
    };
    name = reader->object->machine == PE_MACHINE_X86 ? undecorated(name) : name;
    symbol.name = join_bytes(reader->context, name, (Bytes){0});
    if (bytes_u8(fields, 16) == CLASS_WEAK || (!symbol.section && symbol.offset)) {
        fail_at(reader->context, reader->place,
                "'%s' is weak or common. Define it plainly, and compile with -fno-common",
                symbol.name);
    }
    symbol.section = symbol.section >= FIRST_SPECIAL_SECTION ? NO_SECTION : symbol.section;
    return symbol;
}

static Bytes symbol_table(Bytes file) {
    return bytes_slice(file, bytes_u32(file, 8), (uint64_t)SYMBOL_SIZE * bytes_u32(file, 12));
}

static bool read_symbols(const Reader *reader) {
    Bytes table = symbol_table(reader->file);
    unsigned extras = 0; // Records that only say more about the symbol before them.
    for (size_t at = 0; at < table.size; at += SYMBOL_SIZE) {
        Bytes fields = bytes_slice(table, at, SYMBOL_SIZE);
        ObjectSymbol symbol = extras ? (ObjectSymbol){.name = "", .section = NO_SECTION}
                                     : read_symbol(reader, fields);
        extras = extras ? extras - 1 : bytes_u8(fields, 17);
        if (symbol.section == NO_SECTION) {
            symbol.is_public = false;
        } else if (symbol.section > bytes_u16(reader->file, 2)) {
            return damaged(reader);
        }
        APPEND(reader->context, reader->object->symbols, symbol);
    }
    bool is_whole = reader->object->symbols.count == bytes_u32(reader->file, 12);
    return is_whole ? !failed(reader->context) : damaged(reader);
}

// Sets the kind, and the part of the addend that the type implies.
static bool decode_type(uint16_t machine, uint16_t type, ObjectFixup *fixup) {
    if (machine == PE_MACHINE_X86) {
        fixup->kind = type == 6 ? FIXUP_ABSOLUTE_32 : type == 7 ? FIXUP_RVA : FIXUP_RELATIVE;
        return type == 6 || type == 7 || type == 20;
    }
    static const FixupKind absolute[] = {FIXUP_ABSOLUTE_64, FIXUP_ABSOLUTE_32, FIXUP_RVA};
    if (type >= 4) { // Types 5 to 9 have that many bytes, less 4, between the field and its origin.
        fixup->kind = FIXUP_RELATIVE;
        fixup->addend = 4 - (uint64_t)type;
    } else if (type) {
        fixup->kind = absolute[type - 1];
    }
    return type >= 1 && type <= 9;
}

static bool read_fixup(const Reader *reader, Bytes fields, ObjectSection *section) {
    const Object *object = reader->object;
    ObjectFixup fixup = {.at = bytes_u32(fields, 0)};
    uint32_t index = bytes_u32(fields, 4);
    if (!fields.size || index >= object->symbols.count) {
        return damaged(reader);
    }
    fixup.symbol = &object->symbols.items[index];
    if (!decode_type(object->machine, bytes_u16(fields, 8), &fixup) ||
        fixup.symbol->section == NO_SECTION) {
        return fail_at(reader->context, reader->place,
                       "section %s has a relocation that payloads cannot use, as for a "
                       "thread-local variable",
                       section->name);
    }
    uint32_t size = fixup_size(fixup.kind);
    uint64_t sign = size == 4 ? 0x80000000u : 0;
    fixup.addend += (bytes_number(section->contents, fixup.at, size) ^ sign) - sign;
    return bytes_has(section->contents, fixup.at, size)
               ? APPEND(reader->context, section->fixups, fixup)
               : damaged(reader);
}

static ChunkKind chunk_kind(const ObjectSection *section, uint32_t flags) {
    if (bytes_start_with(bytes_of_string(section->name), bytes_of_string(".pdata"))) {
        return CHUNK_UNWIND;
    }
    if (!(flags & PE_SECTION_WRITE) || section->is_executable) {
        return CHUNK_CODE;
    }
    return section->fixups.count || !bytes_are_zero(section->contents) ? CHUNK_DATA : CHUNK_ZERO;
}

static bool read_section(const Reader *reader, Bytes header) {
    PeSection raw = pe_parse_section(header, reader->strings);
    uint32_t alignment = raw.flags >> 20 & 15;
    ObjectSection section = {
        .name = join_bytes(reader->context, bytes_of_string(raw.name), (Bytes){0}),
        .is_executable = raw.flags & PE_SECTION_EXECUTE,
        .is_shared = raw.flags & SECTION_SHARED,
        .size = bytes_u32(header, 16),
        .alignment = alignment ? 1u << (alignment - 1) : 16,
        .contents = bytes_slice(reader->file, raw.offset, raw.raw_size),
    };
    // Debug sections are never linked, and use relocations of their own.
    size_t count = raw.flags & SECTION_DISCARDABLE ? 0 : bytes_u16(header, 32);
    for (size_t i = 0; i < count && !failed(reader->context); i++) {
        uint64_t at = bytes_u32(header, 24) + (uint64_t)FIXUP_SIZE * i;
        read_fixup(reader, bytes_slice(reader->file, at, FIXUP_SIZE), &section);
    }
    section.kind = chunk_kind(&section, raw.flags);
    bool is_whole = header.size && section.contents.size == raw.raw_size &&
                    section.alignment <= MOST_ALIGNMENT &&
                    (section.kind != CHUNK_UNWIND || section.size % PE_UNWIND_ENTRY_SIZE == 0) &&
                    (section.kind == CHUNK_ZERO || section.size == raw.raw_size);
    return is_whole ? APPEND(reader->context, reader->object->sections, section) : damaged(reader);
}

// With -ffunction-sections clang makes every function a COMDAT, and says in the record after the
// section's symbol that there must be no second one.
static void unshare_unique_sections(const Reader *reader) {
    const Object *object = reader->object;
    for (size_t i = 0; i < object->symbols.count; i++) {
        Bytes fields = bytes_from(symbol_table(reader->file), SYMBOL_SIZE * i);
        size_t index = (size_t)object->symbols.items[i].section - 1;
        if (index < object->sections.count && bytes_u8(fields, 16) == CLASS_STATIC &&
            bytes_u8(fields, 17) && bytes_u8(fields, SYMBOL_SIZE + 14) == SELECT_NO_DUPLICATES) {
            object->sections.items[index].is_shared = false;
        }
    }
}

bool object_read(Context *context, Bytes file, Place place, Object *object) {
    *object = (Object){.machine = bytes_u16(file, 0)};
    Reader reader = {context, file, pe_string_table(file, 0), place, object};
    if (file.size < HEADER_SIZE ||
        (object->machine != PE_MACHINE_X86 && object->machine != PE_MACHINE_X64)) {
        return fail_at(context, place,
                       "this is not a COFF object for x86 or x64. Compile it with MinGW-w64");
    }
    uint64_t at = HEADER_SIZE + (uint64_t)bytes_u16(file, 16);
    read_symbols(&reader);
    for (size_t i = 0; i < bytes_u16(file, 2) && !failed(context); i++) {
        read_section(&reader,
                     bytes_slice(file, at + PE_SECTION_HEADER_SIZE * i, PE_SECTION_HEADER_SIZE));
    }
    unshare_unique_sections(&reader);
    return !failed(context);
}
