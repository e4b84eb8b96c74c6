// Prints the sections and imports that pe/ reads from each file, for test_objdump.py.
#include "pe/imports.h"
#include "tests/support/rig.h"

#include <stdio.h>

static void list(const PeImage *image) {
    PeDll dll;
    PeImport import;
    for (size_t i = 0; pe_dll(image, i, &dll); i++) {
        printf("dll %s\n", dll.name);
        for (size_t j = 0; pe_import(image, &dll, j, &import); j++) {
            if (import.name) {
                printf("name %s\n", import.name);
            } else {
                printf("ordinal %u\n", import.ordinal);
            }
        }
    }
    for (size_t i = 0; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        // objdump gives the smaller of the two sizes, unless the section is not in the file.
        uint32_t size = section->raw_size && section->raw_size < section->size ? section->raw_size
                                                                               : section->size;
        printf("section %s %x %llx %x\n", pe_section_name(section), size,
               (unsigned long long)image->base + section->rva, section->offset);
    }
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        Rig *rig = rig_open();
        printf("file %s\n", argv[i]);
        if (rig_use(rig, read_project_file(&rig->context, argv[i]))) {
            list(&rig->image);
        }
    }
    return 0;
}
