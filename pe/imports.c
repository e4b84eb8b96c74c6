// Reads the import table.
#include "pe/imports.h"

#include "pe/base/text.h"

enum { MOST_DLLS = 512, MOST_IMPORTS = 16384, MOST_NAME = 4096 };

Bytes pe_dll_list(const PeImage *image, const PeDll *dll) {
    return pe_bytes_at(image, dll->lookup ? dll->lookup : dll->slots.rva);
}

bool pe_dll(const PeImage *image, size_t index, PeDll *dll) {
    uint32_t table = image->directories[PE_IMPORTS].rva;
    if (!table || index >= MOST_DLLS) {
        return false;
    }
    // The loader ignores the directory's size, and reads on to an empty descriptor.
    Bytes fields = bytes_slice(pe_bytes_at(image, table), PE_DLL_SIZE * index, PE_DLL_SIZE);
    *dll = (PeDll){
        .name = bytes_string(pe_bytes_at(image, bytes_u32(fields, PE_DLL_AT_NAME)), 0, MOST_NAME),
        .rva = table + (uint32_t)(PE_DLL_SIZE * index),
        .lookup = bytes_u32(fields, 0),
        .slots = {bytes_u32(fields, PE_DLL_AT_SLOTS), 0},
    };
    Bytes list = bytes_limit(pe_dll_list(image, dll), MOST_IMPORTS * image->pointer_size);
    while (bytes_number(list, dll->slots.size, image->pointer_size)) {
        dll->slots.size += image->pointer_size;
    }
    return bytes_u32(fields, PE_DLL_AT_NAME) && dll->name && dll->slots.rva;
}

bool pe_import(const PeImage *image, const PeDll *dll, size_t index, PeImport *import) {
    size_t at = index * image->pointer_size;
    if (at >= dll->slots.size) {
        return false;
    }
    uint64_t entry = bytes_number(pe_dll_list(image, dll), at, image->pointer_size);
    *import = (PeImport){.dll = dll->name, .slot = dll->slots.rva + (uint32_t)at};
    if (entry >> (8 * image->pointer_size - 1)) {
        import->ordinal = (uint16_t)entry;
        return true;
    }
    import->name = bytes_string(pe_bytes_at(image, entry), 2, MOST_NAME); // After the hint.
    return import->name != NULL;
}

bool pe_imports_dll(const PeImage *image, const char *name) {
    PeDll dll;
    for (size_t i = 0; pe_dll(image, i, &dll); i++) {
        if (strings_alike(dll.name, name)) {
            return true;
        }
    }
    return false;
}
