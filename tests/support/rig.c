// Builds tables and objects in memory, and applies them to a test's image.
#include "tests/support/rig.h"

#include "patcher/identify/code_hash.h"
#include "patcher/load.h"
#include "patcher/record/record_format.h"
#include "pe/base/buffer.h"
#include "pe/rules.h"

#include <stdio.h>
#include <stdlib.h>

Rig *rig_open(void) {
    static Rig rig;
    context_close(&rig.context);
    rig = (Rig){0};
    context_open(&rig.context, (Allocator){malloc, free});
    return &rig;
}

bool rig_use(Rig *rig, Bytes file) {
    rig->file = file;
    return pe_parse(&rig->image, file) == PE_VALID;
}

Rig *rig_forge(Blueprint blueprint) {
    Rig *rig = rig_open();
    rig_use(rig, forged_bytes(forge_image(&rig->context, blueprint)));
    return rig;
}

const char *rig_join(Rig *rig, const char *first, const char *second) {
    return join_bytes(&rig->context, bytes_of_string(first), bytes_of_string(second));
}

void rig_add(Rig *rig, const char *path, Bytes contents) {
    APPEND(&rig->context, rig->sources, (Source){path, contents, false});
}

void rig_add_text(Rig *rig, const char *path, const char *text) {
    rig_add(rig, path, bytes_of_string(text));
}

void rig_add_patch(Rig *rig, const char *name, const char *lines) {
    const char *heading =
        format_string(&rig->context, "game toy\npatch %s\nsummary A test\n", name);
    rig_add_text(rig, rig_join(rig, name, ".patch"), rig_join(rig, heading, lines));
}

void rig_add_object(Rig *rig, const char *path, const Part *parts, size_t count) {
    rig_add(rig, path,
            forged_bytes(forge_object(&rig->context, rig->image.pointer_size == 8, parts, count)));
}

static const char *hex(Rig *rig, Bytes bytes) {
    char storage[128];
    Text text = text_in(storage, sizeof storage);
    text_put_hex(&text, bytes, "");
    return rig_join(rig, storage, "");
}

void rig_add_build(Rig *rig, const char *lines) {
    Context *context = &rig->context;
    const PeImage *image = &rig->image;
    Digest code = {0};
    code_hash(context, image, &code);
    unsigned long long base = image->base;
    const char *table = rig_join(
        rig, lines,
        format_string(
            context,
            "\ngame toy\nbuild own A toy\nmachine %s\nbase 0x%llx\nentry 0x%llx\ncode sha256:%s\n",
            image->pointer_size == 8 ? "x64" : "x86", base, base + image->entry,
            hex(rig, digest_bytes(&code))));
    for (const PeSection *section = image->sections;
         section < image->sections + image->section_count; section++) {
        const char *size = holds_only_resources(image, section)
                               ? "resources"
                               : format_string(context, "%u", section->size);
        table = rig_join(rig, table,
                         format_string(context, "section %s %s %u\n",
                                       section_label(context, section), size, section->flags));
    }
    rig_add_text(rig, "toy.build", table);
}

const char *rig_site(Rig *rig, const char *name, const char *kind, uint32_t rva, size_t size) {
    return format_string(&rig->context, "site %s %s 0x%llx %s\n", name, kind,
                         (unsigned long long)rig->image.base + rva,
                         hex(rig, bytes_limit(pe_bytes_at(&rig->image, rva), size)));
}

const char *rig_forged_sites(Rig *rig) {
    const char *lines[] = {
        rig_site(rig, "call", "call", FORGED_CALL, 5),
        rig_site(rig, "jump", "call", FORGED_JUMP, 5),
        rig_site(rig, "pointer", "pointer", FORGED_POINTER, rig->image.pointer_size),
        rig_site(rig, "relative", "relative", FORGED_RELATIVE, 7),
        rig_site(rig, "indirect", "indirect", FORGED_INDIRECT, 6),
        rig_site(rig, "bytes", "bytes", FORGED_BYTES, 4),
        rig_site(rig, "entry", "entry", FORGED_FUNCTION, 5),
    };
    const char *all = "";
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        all = rig_join(rig, all, lines[i]);
    }
    return all;
}

bool rig_identify(Rig *rig) {
    return load_catalog(&rig->context, rig->sources, &rig->catalog) &&
           identify(&rig->context, &rig->catalog, rig->file, &rig->identity);
}

bool rig_apply(Rig *rig, Choice choice) {
    if (!rig_identify(rig) || rig->identity.state != STATE_ORIGINAL) {
        return false;
    }
    return apply(&rig->context, &rig->catalog, &rig->identity, choice, &rig->patched);
}

bool rig_apply_all(Rig *rig) {
    return rig_apply(rig, (Choice){.all = true});
}

void rig_keep_result(Rig *rig) {
    if (!rig_apply_all(rig)) {
        puts(rig->context.message);
        exit(1);
    }
    Buffer file = {.context = &rig->context};
    buffer_put(&file, bytes_limit(rig->patched.file, pe_edit_size(&rig->patched.edit)));
    buffer_set_number(&file, RECORD_MARK_AT, 0, RECORD_MAGIC_SIZE);
    rig_use(rig, buffer_bytes(&file));
    rig->sources = (Sources){0};
}

bool rig_round_trips(Rig *rig) {
    Record record;
    return record_read(&rig->context, rig->patched.file, &record) &&
           record.state == RECORD_INTACT && bytes_equal(record.original, rig->file) &&
           !pe_broken_rule(&rig->patched.image, &rig->image);
}

Bytes read_project_file(Context *context, const char *path) {
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(1);
    }
    Buffer contents = {.context = context};
    uint8_t block[4096];
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;) {
        buffer_put(&contents, bytes_of(block, size));
    }
    fclose(file);
    return buffer_bytes(&contents);
}

const char *digest_in_hex(Digest digest) {
    static char storage[80];
    Text text = text_in(storage, sizeof storage);
    text_put_hex(&text, digest_bytes(&digest), "");
    return storage;
}
