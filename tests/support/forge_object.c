// Lays out a COFF object by hand.
#include "tests/support/forge.h"

#include "pe/base/buffer.h"

#include <string.h>

typedef struct {
    bool wide;
    Buffer out;
    Buffer symbols;
    Buffer strings;
    Strings names;
} Forge;

static size_t symbol_index(Forge *forge, const char *name, size_t section) {
    for (size_t i = 0; i < forge->names.count; i++) {
        if (strings_equal(forge->names.items[i], name)) {
            return i;
        }
    }
    // x86 puts "_" before a C name, and after the "__imp_" of a slot.
    size_t prefix = strncmp(name, "__imp_", 6) == 0 ? 6 : 0;
    buffer_put_number(&forge->symbols, (uint64_t)forge->strings.size << 32, 8);
    buffer_put_number(&forge->symbols, (uint64_t)section << 32, 8);
    buffer_put_number(&forge->symbols, 2, 2);
    buffer_put(&forge->strings, bytes_of(name, prefix));
    buffer_put(&forge->strings, bytes_of("_", !forge->wide));
    buffer_put_string(&forge->strings, name + prefix);
    APPEND(forge->out.context, forge->names, name);
    return forge->names.count - 1;
}

static uint16_t raw_type(const Forge *forge, uint16_t type) {
    static const uint16_t types[2][4] = {{20, 6, 7, 6}, {4, 1, 3, 2}};
    return type >= USE_CALL ? types[forge->wide][type - USE_CALL] : type;
}

static void put_part(Forge *forge, const Part *part, size_t header) {
    static const uint32_t flags[] = {0x60300020, 0xc0300040, 0xc0300080, 0x40300040};
    static const char *const names[] = {".text", ".data", ".bss", ".rdata"};
    Buffer *out = &forge->out;
    size_t start = out->size;
    store_bytes(out->data + header,
                bytes_of_string(part->section ? part->section : names[part->kind]));
    buffer_set_number(out, header + 16, part->size, 4);
    buffer_set_number(out, header + 36, flags[part->kind] | part->flags, 4);
    for (uint32_t i = 0; part->kind != PART_ZERO && i < part->size; i++) {
        buffer_set_number(out, header + 20, start, 4);
        buffer_put_number(out, part->fill, 1);
    }
    buffer_set_number(out, header + 24, out->size, 4);
    for (size_t i = 0; i < COUNT_OF(part->uses) && part->uses[i].symbol; i++) {
        Use use = part->uses[i];
        buffer_set_number(out, start + use.at, 0, use.type == USE_POINTER && forge->wide ? 8 : 4);
        buffer_set_number(out, header + 32, i + 1, 2);
        buffer_put_number(out, use.at | (uint64_t)symbol_index(forge, use.symbol, 0) << 32, 8);
        buffer_put_number(out, raw_type(forge, use.type), 2);
    }
}

Forged forge_object(Context *context, bool wide, const Part *parts, size_t count) {
    Buffer empty = {.context = context};
    Forge forge = {wide, empty, empty, empty, {0}};
    buffer_put_number(&forge.strings, 0, 4);
    buffer_put_number(&forge.out, (wide ? 0x8664u : 0x14cu) | count << 16, 4);
    for (size_t i = 0; i < 4 + 10 * count; i++) {
        buffer_put_number(&forge.out, 0, 4);
    }
    for (size_t i = 0; i < count; i++) {
        symbol_index(&forge, parts[i].defines, i + 1);
    }
    for (size_t i = 0; i < count; i++) {
        put_part(&forge, &parts[i], 20 + 40 * i);
    }
    buffer_set_number(&forge.out, 8, forge.out.size | (uint64_t)forge.names.count << 32, 8);
    buffer_set_number(&forge.strings, 0, forge.strings.size, 4);
    buffer_put(&forge.out, buffer_bytes(&forge.symbols));
    buffer_put(&forge.out, buffer_bytes(&forge.strings));
    return (Forged){forge.out.data, forge.out.size};
}
