// Lays out a PE image by hand, sharing no layout code with the editor under test.
#include "tests/support/forge.h"

#include "pe/base/buffer.h"
#include "pe/image.h"

#include <string.h>

enum { TEXT, DATA, RESOURCES, RELOCATIONS, PAGE = 0x1000, LOOKUP = 0x10d0, NAMES = 0x1100 };
enum { UNWIND = 0x1190, DEBUG_DATA_SIZE = 40, CERTIFICATE_SIZE = 16, BOUND_SIZE = 0x60 };

typedef struct {
    Blueprint plan;
    uint8_t *file;
    uint64_t base;
    uint32_t width;
    uint32_t headers;
    uint32_t end; // Of the sections, in the file.
    size_t count;
    PeSection sections[4];
} Forge;

Bytes forged_bytes(Forged forged) {
    return bytes_of(forged.data, forged.size);
}

static uint8_t *text_at(const Forge *forge, uint32_t rva) {
    return forge->file + forge->headers + (rva - PAGE);
}

static void put(const Forge *forge, uint32_t rva, uint64_t value, size_t width) {
    store_number(text_at(forge, rva), value, width);
}

static void put_directory(const Forge *forge, PeDirectory index, uint32_t rva, uint32_t size) {
    uint8_t *at =
        forge->file + FORGED_HEADER + 24 + (forge->plan.wide ? 112 : 96) + 8 * (size_t)index;
    store_number(at, rva, 4);
    store_number(at + 4, size, 4);
}

static void put_utf16(Buffer *out, const char *text) {
    for (Bytes rest = bytes_of_string(text); rest.size;) {
        buffer_put_number(out, utf8_take(&rest), 2);
    }
    buffer_put_number(out, 0, 2);
}

static size_t open_node(Buffer *out, const char *key, size_t value_size) {
    buffer_align(out, 4);
    size_t start = out->size;
    buffer_put_number(out, value_size << 16, 6);
    put_utf16(out, key);
    buffer_align(out, 4);
    return start;
}

static void close_node(Buffer *out, size_t start) {
    buffer_set_number(out, start, out->size - start, 2);
}

static void put_version(Buffer *out, const Blueprint *plan) {
    size_t root = open_node(out, "VS_VERSION_INFO", 52);
    buffer_put_number(out, 0xfeef04bd, 8);
    for (size_t i = 0; i < 22; i++) {
        buffer_put_number(out, i < 4 ? plan->version[i ^ 1] : 0, 2);
    }
    size_t strings = open_node(out, "StringFileInfo", 0);
    size_t language = open_node(out, "040904B0", 0);
    const char *keys[] = {"FileDescription", "InternalName"};
    const char *values[] = {plan->description, plan->internal_name};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        size_t node = open_node(out, keys[i], 0);
        put_utf16(out, values[i] ? values[i] : "");
        close_node(out, node);
    }
    close_node(out, language);
    close_node(out, strings);
    close_node(out, root);
}

static Bytes make_resources(Context *context, const Blueprint *plan, uint32_t rva) {
    Buffer out = {.context = context};
    for (uint32_t level = 1; level <= 3; level++) {
        buffer_put_number(&out, 0, 8);
        buffer_put_number(&out, 1ull << 48, 8);
        buffer_put_number(&out, level == 1 ? 16 : level == 2 ? 1 : plan->language, 4);
        buffer_put_number(&out, 24 * level | (level < 3 ? 0x80000000u : 0), 4);
    }
    buffer_put_number(&out, rva + 88, 8);
    buffer_put_number(&out, 0, 8);
    put_version(&out, plan);
    buffer_set_number(&out, 76, out.size - 88, 4);
    for (uint32_t i = 0; i < plan->extra_resources; i++) {
        buffer_put_number(&out, i, 1);
    }
    return buffer_bytes(&out);
}

static void add_section(Forge *forge, const char *name, uint32_t size, uint32_t stored,
                        uint32_t flags) {
    const PeSection *last = forge->count ? &forge->sections[forge->count - 1] : NULL;
    PeSection *section = &forge->sections[forge->count++];
    *section = (PeSection){.rva = last ? last->rva + (uint32_t)align_up(last->size, PAGE) : PAGE,
                           .size = size,
                           .offset = forge->end,
                           .raw_size = (uint32_t)align_up(stored, forge->plan.block),
                           .flags = flags};
    store_bytes((uint8_t *)section->short_name, bytes_of_string(name));
    forge->end += section->raw_size;
}

static void put_imports(const Forge *forge) {
    uint64_t names[] = {NAMES, NAMES + 8, 7 | 1ull << (8 * forge->width - 1)};
    for (uint32_t i = 0; i < COUNT_OF(names); i++) {
        put(forge, LOOKUP + i * forge->width, names[i], forge->width);
        put(forge, FORGED_SLOTS + i * forge->width,
            forge->plan.bound ? 0x77e00000 + forge->plan.stamp + i : names[i], forge->width);
    }
    store_bytes(text_at(forge, NAMES), bytes_of("\0\0Sleep\0\0\0Beep\0\0KERNEL32.dll", 29));
    put(forge, FORGED_IMPORTS, LOOKUP, 4);
    put(forge, FORGED_IMPORTS + 4, forge->plan.bound ? UINT64_MAX : 0, 8);
    put(forge, FORGED_IMPORTS + 12, NAMES + 16, 4);
    put(forge, FORGED_IMPORTS + 16, FORGED_SLOTS, 4);
    put_directory(forge, PE_IMPORTS, FORGED_IMPORTS, 40);
    if (!forge->plan.no_slot_directory) {
        put_directory(forge, PE_IMPORT_SLOTS, FORGED_SLOTS, 4 * forge->width);
    }
}

static void put_debug(const Forge *forge) {
    put(forge, FORGED_DEBUG + 4, forge->plan.stamp, 4);
    put(forge, FORGED_DEBUG + 12, 2 | 24ull << 32, 8);
    put(forge, FORGED_DEBUG + 24, (uint64_t)(text_at(forge, FORGED_CODEVIEW) - forge->file), 4);
    store_bytes(text_at(forge, FORGED_CODEVIEW),
                bytes_of_string(forge->plan.wide ? "RSDS" : "NB10"));
    put(forge, FORGED_CODEVIEW + 8, forge->plan.stamp, 4);
    if (forge->plan.debug_data) {
        put(forge, FORGED_DEBUG + 28 + 12, 4 | (uint64_t)DEBUG_DATA_SIZE << 32, 8);
        put(forge, FORGED_DEBUG + 28 + 24, forge->end, 4);
    }
    put_directory(forge, PE_DEBUG, FORGED_DEBUG, forge->plan.debug_data ? 56 : 28);
}

static void put_relative(const Forge *forge, uint32_t rva, uint32_t opcode, uint32_t size,
                         uint32_t target) {
    put(forge, rva, opcode, size);
    put(forge, rva + size, target - (rva + size + 4), 4);
}

static void put_code(const Forge *forge) {
    memset(text_at(forge, FORGED_CALL), 0x90, PAGE + forge->plan.text_size - FORGED_CALL);
    put_relative(forge, FORGED_CALL, 0xe8, 1, FORGED_FUNCTION);
    put_relative(forge, FORGED_JUMP, 0xe9, 1, FORGED_FUNCTION);
    put(forge, FORGED_POINTER, forge->base + FORGED_FUNCTION, forge->width);
    put_relative(forge, FORGED_RELATIVE, 0x058d48, 3, FORGED_FUNCTION);
    put_relative(forge, FORGED_INDIRECT, 0x15ff, 2, FORGED_SLOTS);
    put(forge, FORGED_BYTES, 0x04030201, 4);
    put(forge, FORGED_FUNCTION, 0xc30824448948, 6);
    if (forge->plan.wide) {
        put(forge, UNWIND, FORGED_FUNCTION | (uint64_t)(FORGED_FUNCTION + 6) << 32, 8);
        put(forge, UNWIND + 8, (UNWIND + 12) | 1ull << 32, 8);
        put_directory(forge, PE_UNWIND, UNWIND, 12);
    } else {
        put(forge, FORGED_INDIRECT + 2, forge->base + FORGED_SLOTS, 4);
        put(forge, FORGED_FUNCTION, 0xa1 | (forge->base + forge->sections[DATA].rva) << 8, 5);
    }
}

static void put_relocations(const Forge *forge) {
    const PeSection *section = &forge->sections[RELOCATIONS];
    uint8_t *at = forge->file + section->offset;
    store_number(at, PAGE | 16ull << 32, 8);
    store_number(at + 8, (forge->plan.wide ? 0xa000u : 0x3000u) + FORGED_POINTER - PAGE, 2);
    if (!forge->plan.wide) {
        store_number(at + 10, 0x3000 + FORGED_INDIRECT + 2 - PAGE, 2);
        store_number(at + 12, 0x3000 + FORGED_FUNCTION + 1 - PAGE, 2);
    }
    put_directory(forge, PE_RELOCATIONS, section->rva, 16);
}

static void put_section_table(const Forge *forge, uint8_t *at) {
    for (size_t i = 0; i < forge->count; i++, at += 40) {
        const PeSection *section = &forge->sections[i];
        store_bytes(at, bytes_of(section->short_name, 8));
        store_number(at + 8, forge->plan.no_virtual_sizes ? 0 : section->size, 4);
        store_number(at + 12, section->rva, 4);
        store_number(at + 16, section->raw_size, 4);
        store_number(at + 20, section->offset, 4);
        store_number(at + 36, section->flags, 4);
    }
    if (forge->plan.bound) {
        store_number(at, forge->plan.stamp | 16ull << 32, 8);
        store_bytes(at + 16, bytes_of_string("KERNEL32.dll"));
        memset(at + 32, 'x', BOUND_SIZE - 32);
        put_directory(forge, PE_BOUND_IMPORTS, (uint32_t)(at - forge->file), BOUND_SIZE);
    } else if (forge->plan.full_header) {
        memset(at, 0xaa, forge->headers - (size_t)(at - forge->file));
    }
}

static void put_headers(const Forge *forge) {
    const Blueprint *plan = &forge->plan;
    const PeSection *last = &forge->sections[forge->count - 1];
    uint8_t *pe = forge->file + FORGED_HEADER;
    uint32_t optional_size = plan->wide ? 240 : 224;
    store_bytes(forge->file, bytes_of_string("MZ"));
    forge->file[0x18] = 0x40;
    forge->file[0x3c] = FORGED_HEADER;
    store_bytes(pe, bytes_of_string("PE"));
    store_number(pe + 4, plan->machine ? plan->machine : plan->wide ? 0x8664 : 0x14c, 2);
    store_number(pe + 6, forge->count | (uint64_t)plan->stamp << 16, 6);
    store_number(pe + 20, optional_size | 2u << 16, 4);
    store_number(pe + 24, plan->wide ? 0x20b : 0x10b, 2);
    store_number(pe + 40, FORGED_CALL, 4);
    store_number(pe + PE_AT_WINDOWS_MAJOR, plan->for_nt_31 ? 3 | 10 << 16 : 4, 4);
    store_number(pe + PE_AT_LOADER_FLAGS, plan->guarded ? PE_LOADER_GUARDS_CALLS : 0, 2);
    store_number(pe + 56 - forge->width, forge->base, forge->width);
    store_number(pe + 56, PAGE | (uint64_t)plan->block << 32, 8);
    store_number(pe + 80, (last->rva + align_up(last->size, PAGE)) | (uint64_t)forge->headers << 32,
                 8);
    store_number(pe + 24 + optional_size - 132, 16, 4);
    put_section_table(forge, pe + 24 + optional_size);
}

Forged forge_image(Context *context, Blueprint plan) {
    plan.text_size = plan.text_size ? plan.text_size : FORGED_TEXT_SIZE;
    plan.data_size = plan.data_size ? plan.data_size : 0x100;
    plan.language = plan.language ? plan.language : 0x409;
    plan.block = plan.block ? plan.block : 0x200;
    Forge forge = {plan, .base = plan.wide ? 0x140000000 : 0x400000, .width = plan.wide ? 8 : 4};
    forge.end = forge.headers = (uint32_t)align_up(0x400, plan.block);
    add_section(&forge, plan.text_name ? plan.text_name : ".text", plan.text_size, plan.text_size,
                0x60000020);
    add_section(&forge, ".data", plan.data_size, plan.no_virtual_sizes ? plan.data_size : 16,
                0xc0000040);
    Bytes resources = make_resources(
        context, &plan, forge.sections[DATA].rva + (uint32_t)align_up(plan.data_size, PAGE));
    add_section(&forge, ".rsrc", (uint32_t)resources.size, (uint32_t)resources.size, 0x40000040);
    if (plan.relocations) {
        add_section(&forge, ".reloc", 16, 16, 0x42000040);
    }
    uint32_t overlay = plan.overlay + plan.debug_data * (uint32_t)DEBUG_DATA_SIZE +
                       plan.certificate * (uint32_t)CERTIFICATE_SIZE;
    Forged forged = {forge.file = allocate(context, 1, forge.end + overlay), forge.end + overlay};
    put_headers(&forge);
    put_code(&forge);
    put_imports(&forge);
    put_debug(&forge);
    memset(forge.file + forge.sections[DATA].offset, 0x11, 16);
    store_bytes(forge.file + forge.sections[RESOURCES].offset, resources);
    put_directory(&forge, PE_RESOURCES, forge.sections[RESOURCES].rva, (uint32_t)resources.size);
    if (plan.relocations) {
        put_relocations(&forge);
    }
    if (plan.certificate) {
        put_directory(&forge, PE_CERTIFICATE, (uint32_t)forged.size - CERTIFICATE_SIZE,
                      CERTIFICATE_SIZE);
    }
    for (size_t i = forge.end; i < forged.size; i++) {
        forge.file[i] = (uint8_t)(i % 251 + 1);
    }
    store_number(forge.file + FORGED_HEADER + 88,
                 pe_checksum(forged_bytes(forged), FORGED_HEADER + 88), 4);
    return forged;
}
