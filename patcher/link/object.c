// Parses COFF objects. After this, every index and offset in an Object is known to be in range.
//
// An object is a header, a table of sections, and at offsets that those give: each section's bytes
// and relocations, and the symbols, which the strings of long names follow.
#include "patcher/link/object.h"

#include "pe/unwind.h"

#include <string.h>

enum {
    HEADER_AT_SECTION_COUNT = 2,
    HEADER_AT_SYMBOLS = 8,
    HEADER_AT_SYMBOL_COUNT = 12,
    HEADER_AT_OPTIONAL_SIZE = 16,
    HEADER_SIZE = 20,
};

// A symbol starts with a name of up to 8 bytes, or else with 4 zeros and an offset in the strings.
// Extra records of the same size may follow it, and count as symbols.
enum {
    SYMBOL_AT_STRING = 4,
    SYMBOL_AT_VALUE = 8,
    SYMBOL_AT_SECTION = 12,
    SYMBOL_AT_TYPE = 14,
    SYMBOL_AT_CLASS = 16,
    SYMBOL_AT_EXTRAS = 17,
    SYMBOL_SIZE = 18,
    EXTRA_AT_SELECTION = 14, // After a section's symbol: what to do about duplicates of it.
};

enum { SECTION_AT_SIZE = 16, SECTION_AT_FIXUPS = 24, SECTION_AT_FIXUP_COUNT = 32 };
enum { FIXUP_AT_SYMBOL = 4, FIXUP_AT_TYPE = 8, FIXUP_SIZE = 10 };

enum { CLASS_PUBLIC = 2, CLASS_STATIC = 3, CLASS_WEAK = 105 };
enum { TYPE_FUNCTION = 0x20, SELECT_NO_DUPLICATES = 1, FIRST_SPECIAL_SECTION = 0xff00 };
enum { MOST_NAME = 1024, MOST_ALIGNMENT = 4096, USUAL_ALIGNMENT = 16 };

#define SECTION_SHARED 0x00001000u
#define SECTION_ALIGNMENT 0x00f00000u // One more than the power of two; 0 for the usual.
#define SECTION_ALIGNMENT_UNIT 0x00100000u
#define SECTION_DISCARDABLE 0x02000000u
#define NO_SECTION UINT32_MAX

static const struct {
    uint16_t machine;
    uint16_t type;
    FixupKind kind;
    uint8_t trailing; // Bytes of the instruction after the field, whose end is the origin.
} fixup_types[] = {
    {PE_MACHINE_X86, 6, FIXUP_ABSOLUTE_32, 0}, // DIR32
    {PE_MACHINE_X86, 7, FIXUP_RVA, 0},         // DIR32NB
    {PE_MACHINE_X86, 20, FIXUP_RELATIVE, 0},   // REL32
    {PE_MACHINE_X64, 1, FIXUP_ABSOLUTE_64, 0}, // ADDR64
    {PE_MACHINE_X64, 2, FIXUP_ABSOLUTE_32, 0}, // ADDR32
    {PE_MACHINE_X64, 3, FIXUP_RVA, 0},         // ADDR32NB
    {PE_MACHINE_X64, 4, FIXUP_RELATIVE, 0},    // REL32
    {PE_MACHINE_X64, 5, FIXUP_RELATIVE, 1},    // REL32_1, and so on
    {PE_MACHINE_X64, 6, FIXUP_RELATIVE, 2},    {PE_MACHINE_X64, 7, FIXUP_RELATIVE, 3},
    {PE_MACHINE_X64, 8, FIXUP_RELATIVE, 4},    {PE_MACHINE_X64, 9, FIXUP_RELATIVE, 5},
};

typedef struct {
    Context *context;
    Bytes file;
    Bytes symbols;
    Bytes strings;
    Object *object;
} Reader;

static bool damaged(const Reader *reader) {
    return fail(reader->context, STATUS_USAGE, "this object is damaged. Compile it again");
}

static bool refuse_thread_local(const Reader *reader) {
    return fail(reader->context, STATUS_USAGE,
                "this object has a thread-local variable, which payloads cannot have. Make it an "
                "ordinary one");
}

static bool starts_with(const char *name, const char *start) {
    return name[0] == start[0] && bytes_start_with(bytes_of_string(name), bytes_of_string(start));
}

static Bytes without_prefix(Bytes name, const char *prefix) {
    Bytes start = bytes_of_string(prefix);
    return bytes_start_with(name, start) ? bytes_from(name, start.size) : name;
}

static Bytes take_decoration(Bytes name, ObjectSymbol *symbol) {
    bool is_fastcall = bytes_u8(name, 0) == '@';
    name = without_prefix(name, is_fastcall ? "@" : "_");
    const uint8_t *suffix = name.size ? memchr(name.data, '@', name.size) : NULL;
    if (!suffix) {
        return name;
    }
    symbol->decoration = is_fastcall ? DECORATION_FASTCALL : DECORATION_STDCALL;
    for (const uint8_t *digit = suffix + 1; digit < name.data + name.size; digit++) {
        symbol->argument_size = 10 * symbol->argument_size + *digit - '0';
    }
    return bytes_limit(name, (size_t)(suffix - name.data));
}

// A name stands in the record itself, with no zero after it if it fills the field, or else in the
// table of strings.
static Bytes stored_name(const Reader *reader, Bytes fields) {
    if (bytes_u32(fields, 0)) {
        const char *name = bytes_string(fields, 0, SYMBOL_AT_VALUE);
        return name ? bytes_of_string(name) : bytes_limit(fields, SYMBOL_AT_VALUE);
    }
    const char *name =
        bytes_string(reader->strings, bytes_u32(fields, SYMBOL_AT_STRING), MOST_NAME);
    return bytes_of_string(name ? name : "");
}

static ObjectSymbol read_symbol(const Reader *reader, Bytes fields) {
    Bytes full = stored_name(reader, fields);
    Bytes name = without_prefix(full, "__imp_");
    ObjectSymbol symbol = {
        .is_compiled = bytes_u16(fields, SYMBOL_AT_TYPE) == TYPE_FUNCTION,
        .is_slot = name.size != full.size,
        .is_public = bytes_u8(fields, SYMBOL_AT_CLASS) == CLASS_PUBLIC,
        .section = bytes_u16(fields, SYMBOL_AT_SECTION),
        .offset = bytes_u32(fields, SYMBOL_AT_VALUE),
    };
    if (reader->object->machine == PE_MACHINE_X86) {
        name = take_decoration(name, &symbol);
    }
    symbol.name = copy_string(reader->context, name);
    if (starts_with(symbol.name, "__emutls_")) { // gcc's stand-in for a .tls section.
        refuse_thread_local(reader);
    }
    if (bytes_u8(fields, SYMBOL_AT_CLASS) == CLASS_WEAK || (!symbol.section && symbol.offset)) {
        fail(reader->context, STATUS_USAGE,
             "'%s' is a weak or common symbol. Give it an ordinary definition, and compile with "
             "-fno-common",
             symbol.name);
    }
    if (symbol.section >= FIRST_SPECIAL_SECTION) {
        symbol.section = NO_SECTION;
        symbol.is_public = false;
    } else if (symbol.section > bytes_u16(reader->file, HEADER_AT_SECTION_COUNT)) {
        damaged(reader);
    }
    return symbol;
}

static bool read_symbols(const Reader *reader) {
    Object *object = reader->object;
    unsigned extras = 0;
    RESERVE(reader->context, object->symbols, reader->symbols.size / SYMBOL_SIZE);
    for (size_t at = 0; object->symbols.items && at < reader->symbols.size; at += SYMBOL_SIZE) {
        Bytes fields = bytes_slice(reader->symbols, at, SYMBOL_SIZE);
        ObjectSymbol symbol = {.name = "", .section = NO_SECTION};
        if (extras) {
            extras--;
        } else {
            symbol = read_symbol(reader, fields);
            extras = bytes_u8(fields, SYMBOL_AT_EXTRAS);
        }
        object->symbols.items[object->symbols.count++] = symbol;
    }
    if (object->symbols.count != bytes_u32(reader->file, HEADER_AT_SYMBOL_COUNT)) {
        return damaged(reader);
    }
    return !failed(reader->context);
}

// Sets the kind, and the part of the addend that the type implies.
static bool decode_type(uint16_t machine, uint16_t type, ObjectFixup *fixup) {
    for (size_t i = 0; i < COUNT_OF(fixup_types); i++) {
        if (fixup_types[i].machine == machine && fixup_types[i].type == type) {
            fixup->kind = fixup_types[i].kind;
            fixup->addend = 0 - (uint64_t)fixup_types[i].trailing;
            return true;
        }
    }
    return false;
}

static bool read_fixup(const Reader *reader, Bytes fields, ObjectSection *section) {
    const Object *object = reader->object;
    ObjectFixup fixup = {.at = bytes_u32(fields, 0)};
    uint32_t index = bytes_u32(fields, FIXUP_AT_SYMBOL);
    if (!fields.size || index >= object->symbols.count) {
        return damaged(reader);
    }
    fixup.symbol = &object->symbols.items[index];
    if (!decode_type(object->machine, bytes_u16(fields, FIXUP_AT_TYPE), &fixup) ||
        fixup.symbol->section == NO_SECTION) {
        return fail(
            reader->context, STATUS_USAGE,
            "section %s has a relocation that payloads cannot use, as for a thread-local variable",
            section->name);
    }
    uint32_t size = fixup_size(fixup.kind);
    if (!bytes_has(section->contents, fixup.at, size)) {
        return damaged(reader);
    }
    // The field itself holds the rest of the addend, with a sign.
    uint64_t sign = size == 4 ? 0x80000000u : 0;
    fixup.addend += (bytes_number(section->contents, fixup.at, size) ^ sign) - sign;
    section->fixups.items[section->fixups.count++] = fixup;
    return true;
}

// Nothing refers to these sections: a C library's start-up code would find them by name.
static void refuse_what_needs_a_library(const Reader *reader, const ObjectSection *section) {
    static const char *const lists[] = {".ctors", ".dtors", ".init_array", ".fini_array", ".CRT$"};
    if (starts_with(section->name, ".tls")) {
        refuse_thread_local(reader);
    }
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        if (starts_with(section->name, lists[i])) {
            fail(reader->context, STATUS_USAGE,
                 "this object has a constructor or destructor, which nothing would run. Call the "
                 "function from a wrapper");
        }
    }
}

static bool read_section(const Reader *reader, Bytes header) {
    PeSection raw = pe_parse_section(header, reader->strings);
    uint32_t alignment = (raw.flags & SECTION_ALIGNMENT) / SECTION_ALIGNMENT_UNIT;
    ObjectSection section = {
        .name = copy_string(reader->context, bytes_of_string(pe_section_name(&raw))),
        .is_executable = raw.flags & PE_SECTION_EXECUTE,
        .is_writable = raw.flags & PE_SECTION_WRITE && !(raw.flags & PE_SECTION_EXECUTE),
        .is_unwind_table = starts_with(pe_section_name(&raw), ".pdata"),
        .is_shared = raw.flags & SECTION_SHARED,
        .size = bytes_u32(header, SECTION_AT_SIZE),
        .alignment = alignment ? 1u << (alignment - 1) : USUAL_ALIGNMENT,
        .contents = bytes_slice(reader->file, raw.offset, raw.raw_size),
    };
    if (section.size) {
        refuse_what_needs_a_library(reader, &section);
    }
    // Debug sections are never linked, and use relocations of their own.
    size_t count = raw.flags & SECTION_DISCARDABLE ? 0 : bytes_u16(header, SECTION_AT_FIXUP_COUNT);
    RESERVE(reader->context, section.fixups, count);
    for (size_t i = 0; i < count && !failed(reader->context); i++) {
        uint64_t at = bytes_u32(header, SECTION_AT_FIXUPS) + (uint64_t)FIXUP_SIZE * i;
        read_fixup(reader, bytes_slice(reader->file, at, FIXUP_SIZE), &section);
    }
    bool may_lack_contents = section.is_writable && !section.is_unwind_table;
    if (!header.size || section.contents.size != raw.raw_size ||
        section.alignment > MOST_ALIGNMENT ||
        (section.is_unwind_table && section.size % PE_UNWIND_ENTRY_SIZE) ||
        (section.size != raw.raw_size && !may_lack_contents)) {
        return damaged(reader);
    }
    reader->object->sections.items[reader->object->sections.count++] = section;
    return true;
}

// With -ffunction-sections clang makes every function a COMDAT, and says in the record after the
// section's symbol that there must be no second one.
static void unshare_unique_sections(const Reader *reader) {
    const Object *object = reader->object;
    for (size_t i = 0; i < object->symbols.count; i++) {
        Bytes fields = bytes_from(reader->symbols, SYMBOL_SIZE * i);
        size_t index = (size_t)object->symbols.items[i].section - 1;
        if (index < object->sections.count && bytes_u8(fields, SYMBOL_AT_CLASS) == CLASS_STATIC &&
            bytes_u8(fields, SYMBOL_AT_EXTRAS) &&
            bytes_u8(fields, SYMBOL_SIZE + EXTRA_AT_SELECTION) == SELECT_NO_DUPLICATES) {
            object->sections.items[index].is_shared = false;
        }
    }
}

bool object_read(Context *context, Bytes file, Object *object) {
    *object = (Object){.machine = bytes_u16(file, 0)};
    if (file.size < HEADER_SIZE ||
        (object->machine != PE_MACHINE_X86 && object->machine != PE_MACHINE_X64)) {
        return fail(context, STATUS_USAGE,
                    "this is not a COFF object for x86 or x64. Compile it with MinGW-w64");
    }
    Bytes symbols = bytes_slice(file, bytes_u32(file, HEADER_AT_SYMBOLS),
                                (uint64_t)SYMBOL_SIZE * bytes_u32(file, HEADER_AT_SYMBOL_COUNT));
    Reader reader = {
        .context = context,
        .file = file,
        .symbols = symbols,
        .strings = pe_string_table(file, 0),
        .object = object,
    };
    read_symbols(&reader);
    uint64_t at = HEADER_SIZE + (uint64_t)bytes_u16(file, HEADER_AT_OPTIONAL_SIZE);
    size_t count = bytes_u16(file, HEADER_AT_SECTION_COUNT);
    RESERVE(context, object->sections, count);
    for (size_t i = 0; i < count && !failed(context); i++) {
        read_section(&reader,
                     bytes_slice(file, at + PE_SECTION_HEADER_SIZE * i, PE_SECTION_HEADER_SIZE));
    }
    unshare_unique_sections(&reader);
    return !failed(context);
}
