// Writes a new copy of the import table, and undoes binding.
#include "pe/import_edit.h"

#include "pe/base/buffer.h"

// Old names past this many bytes stay where they are. Only a forged table has so many.
enum { MOST_COPIED = 1 << 20 };

// The stamp of a descriptor whose binding is described in the bound import table.
#define STAMP_BOUND 0xffffffffu

// Reads the next DLL of the original that stays imported, from position *next on.
static bool next_kept_dll(const PeEdit *edit, size_t *next, PeDll *dll) {
    while (pe_dll(edit->original, (*next)++, dll)) {
        if (!strings_hold(edit->dropped_dlls, dll->name)) {
            return true;
        }
    }
    return false;
}

// Gives a slot of `dll` to each of the wanted that it has, and that has none yet.
static void find_slots(const PeImage *image, const PeDll *dll, PeImport *wanted, size_t count) {
    PeImport import;
    for (size_t i = 0; pe_import(image, dll, i, &import); i++) {
        for (PeImport *each = wanted; import.name && each < wanted + count; each++) {
            if (!each->slot && strings_equal(import.name, each->name) &&
                strings_alike(dll->name, each->dll)) {
                each->slot = import.slot;
            }
        }
    }
}

// The new table, as it is being written.
typedef struct {
    Buffer bytes;
    uint32_t rva;
    uint32_t pointer_size;
    PeImport *imports;
    size_t count;
} NewTable;

static bool lacks_slot_from(const PeImport *import, const char *dll) {
    return !import->slot && strings_alike(import->dll, dll);
}

// Whether import `index` is the first that needs a new descriptor for its DLL.
static bool starts_dll(const NewTable *table, size_t index) {
    for (size_t i = 0; i < index && !table->imports[index].slot; i++) {
        if (lacks_slot_from(&table->imports[i], table->imports[index].dll)) {
            return false;
        }
    }
    return !table->imports[index].slot;
}

// Appends a name with a hint of 0, and points the list entry at `entry` to it. Returns its RVA.
static size_t put_name(NewTable *table, const char *name, size_t entry) {
    buffer_align(&table->bytes, 2);
    size_t rva = table->rva + table->bytes.size;
    buffer_set_number(&table->bytes, entry, rva, table->pointer_size);
    buffer_put_number(&table->bytes, 0, 2);
    buffer_put_string(&table->bytes, name);
    return rva;
}

// Appends the name list, slots and names for `dll`, and fills in its descriptor.
static void put_dll(NewTable *table, const char *dll, size_t descriptor) {
    Buffer *out = &table->bytes;
    size_t width = table->pointer_size;
    size_t entries = 1;
    for (size_t i = 0; i < table->count; i++) {
        entries += lacks_slot_from(&table->imports[i], dll);
    }
    buffer_align(out, width);
    size_t lookup = out->size;
    size_t slot = lookup + entries * width;
    buffer_put_zeros(out, 2 * entries * width);
    buffer_set_number(out, descriptor, table->rva + lookup, 4);
    buffer_set_number(out, descriptor + PE_DLL_AT_NAME, table->rva + out->size, 4);
    buffer_set_number(out, descriptor + PE_DLL_AT_SLOTS, table->rva + slot, 4);
    buffer_put_string(out, dll);
    for (PeImport *import = table->imports; import < table->imports + table->count; import++) {
        if (lacks_slot_from(import, dll)) {
            buffer_set_number(out, slot, put_name(table, import->name, lookup), width);
            import->slot = table->rva + (uint32_t)slot;
            lookup += width;
            slot += width;
        }
    }
}

// Copies the original's descriptors, unbound, and returns the span of their slots.
static PeRange put_old_descriptors(NewTable *table, const PeEdit *edit) {
    const PeImage *image = edit->original;
    uint32_t start = UINT32_MAX;
    uint32_t end = 0;
    PeDll dll;
    for (size_t next = 0; next_kept_dll(edit, &next, &dll);) {
        size_t descriptor = table->bytes.size;
        buffer_put(&table->bytes, bytes_limit(pe_bytes_at(image, dll.rva), PE_DLL_SIZE));
        if (dll.lookup) {
            buffer_set_number(&table->bytes, descriptor + PE_DLL_AT_BINDING, 0,
                              PE_DLL_BINDING_SIZE);
        }
        uint32_t slots_end = dll.slots.rva + dll.slots.size + image->pointer_size;
        start = dll.slots.rva < start ? dll.slots.rva : start;
        end = slots_end > end ? slots_end : end;
    }
    return end ? (PeRange){start, end - start} : (PeRange){0};
}

// The loader would follow an old descriptor to its names wherever they are, but tools such as
// objdump look only in the descriptors' own section.
static void put_old_names(NewTable *table, const PeImage *image, const PeDll *dll,
                          size_t descriptor) {
    Buffer *out = &table->bytes;
    buffer_set_number(out, descriptor + PE_DLL_AT_NAME, table->rva + out->size, 4);
    buffer_put_string(out, dll->name);
    if (!dll->lookup) {
        return;
    }
    buffer_align(out, table->pointer_size);
    size_t lookup = out->size;
    buffer_set_number(out, descriptor, table->rva + lookup, 4);
    buffer_put(out, bytes_limit(pe_dll_list(image, dll), dll->slots.size));
    buffer_put_number(out, 0, table->pointer_size);
    PeImport import;
    for (size_t i = 0; out->size < MOST_COPIED && pe_import(image, dll, i, &import); i++) {
        if (import.name) {
            put_name(table, import.name, lookup + i * table->pointer_size);
        }
    }
}

// Without a directory of slots the loader unprotects the descriptors' section, and they are moving.
static void keep_slots_writable(PeEdit *edit, PeRange old_slots) {
    PeImage *image = &edit->image;
    if (!image->directories[PE_IMPORT_SLOTS].rva) {
        image->directories[PE_IMPORT_SLOTS] = old_slots;
    }
    for (PeSection *section = image->sections;
         image->is_for_nt_31 && section < image->sections + image->section_count; section++) {
        if (ranges_overlap(section->rva, section->size, old_slots.rva, old_slots.size)) {
            section->flags |= PE_SECTION_WRITE;
        }
    }
}

bool pe_provide_imports(PeEdit *edit, PeImport *imports, size_t count) {
    const PeImage *image = edit->original;
    uint32_t rva = pe_edit_next_rva(edit, PE_AREA_VARIABLES, image->pointer_size);
    NewTable table = {
        .bytes = {.context = edit->context},
        .rva = rva,
        .pointer_size = image->pointer_size,
        .imports = imports,
        .count = count,
    };
    PeDll dll;
    for (size_t next = 0; count && next_kept_dll(edit, &next, &dll);) {
        find_slots(image, &dll, imports, count);
    }
    size_t new_dlls = 0;
    for (size_t i = 0; i < count; i++) {
        new_dlls += starts_dll(&table, i);
    }
    if (!new_dlls && !edit->dropped_dlls.count) {
        return true;
    }
    PeRange old_slots = put_old_descriptors(&table, edit);
    size_t descriptor = table.bytes.size;
    buffer_put_zeros(&table.bytes, (new_dlls + 1) * PE_DLL_SIZE);
    size_t listed = table.bytes.size;
    for (size_t i = 0; i < count; i++) {
        if (!imports[i].slot) {
            put_dll(&table, imports[i].dll, descriptor);
            descriptor += PE_DLL_SIZE;
        }
    }
    descriptor = 0;
    for (size_t next = 0; table.bytes.size < MOST_COPIED && next_kept_dll(edit, &next, &dll);) {
        put_old_names(&table, image, &dll, descriptor);
        descriptor += PE_DLL_SIZE;
    }
    keep_slots_writable(edit, old_slots);
    edit->image.directories[PE_IMPORTS] = (PeRange){rva, (uint32_t)listed};
    return pe_edit_reserve(edit, PE_AREA_VARIABLES, table.bytes.size, image->pointer_size) &&
           pe_edit_write(edit, rva, buffer_bytes(&table.bytes), NULL, "import table");
}

static void clear_bound_table(PeEdit *edit) {
    const PeImage *image = edit->original;
    PeRange bound = image->directories[PE_BOUND_IMPORTS];
    edit->image.directories[PE_BOUND_IMPORTS] = (PeRange){0};
    // The new section headers replace the table's start. Clear the rest, for the next editor.
    uint64_t start = pe_section_header_at(image, edit->image.section_count);
    uint64_t end = (uint64_t)bound.rva + bound.size;
    start = bound.rva > start ? bound.rva : start;
    if (start < end && end <= image->headers_size) {
        size_t size = (size_t)(end - start);
        pe_edit_write(edit, (uint32_t)start, bytes_of(allocate(edit->context, 1, size), size), NULL,
                      "bound import table");
    }
}

// The slots of a DLL that is not bound are a copy of its list of names.
static void restore_slots(PeEdit *edit, const PeDll *dll) {
    Bytes list = bytes_limit(pe_dll_list(edit->original, dll), dll->slots.size);
    Bytes slots = bytes_slice(pe_bytes_at(edit->original, dll->slots.rva), 0, list.size);
    if (slots.size && !bytes_equal(slots, list)) {
        pe_edit_write(edit, dll->slots.rva, list, NULL,
                      format_string(edit->context, "import slots of %s", dll->name));
    }
}

void pe_unbind_imports(PeEdit *edit) {
    const PeImage *image = edit->original;
    bool had_table = image->directories[PE_BOUND_IMPORTS].rva;
    bool moved = edit->image.directories[PE_IMPORTS].rva != image->directories[PE_IMPORTS].rva;
    if (had_table) {
        clear_bound_table(edit);
    }
    PeDll dll;
    for (size_t next = 0; next_kept_dll(edit, &next, &dll);) {
        uint32_t stamp = dll.rva + PE_DLL_AT_BINDING;
        bool was_in_table = had_table && bytes_u32(pe_bytes_at(image, stamp), 0) == STAMP_BOUND;
        if (was_in_table && !moved) {
            pe_edit_write_number(edit, stamp, 0, 4,
                                 format_string(edit->context, "bind stamp of %s", dll.name));
        }
        if (was_in_table || moved) {
            restore_slots(edit, &dll);
        }
    }
}
