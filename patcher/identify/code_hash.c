// Hashes everything in an image but what differs between the languages of one compilation.
#include "patcher/identify/code_hash.h"

#include "pe/debug.h"
#include "pe/imports.h"

static void mask(Context *context, Masks *masks, Bytes view) {
    if (view.size) {
        APPEND(context, *masks, view);
    }
}

static bool starts_earlier(const void *a, const void *b) {
    return ((const Bytes *)a)->data < ((const Bytes *)b)->data;
}

bool find_masks(Context *context, const PeImage *image, Masks *masks) {
    PeDll dll;
    for (size_t i = 0; pe_dll(image, i, &dll); i++) {
        mask(context, masks,
             bytes_slice(pe_bytes_at(image, dll.rva), PE_DLL_AT_BINDING, PE_DLL_BINDING_SIZE));
        // Without a separate list of names, the slots say what is imported, and cannot be bound.
        mask(context, masks,
             bytes_limit(pe_bytes_at(image, dll.slots.rva), dll.lookup ? dll.slots.size : 0));
    }
    PeDebugEntry entry;
    for (size_t i = 0; pe_debug_entry(image, i, &entry); i++) {
        mask(context, masks, bytes_slice(pe_bytes_at(image, entry.rva), PE_DEBUG_AT_STAMP, 4));
        mask(context, masks, bytes_slice(pe_bytes_at(image, entry.rva), PE_DEBUG_AT_OFFSET, 4));
        mask(context, masks, entry.stamp);
    }
    return SORT(context, *masks, starts_earlier);
}

static void add_number(Sha256 *hash, uint64_t value) {
    uint8_t field[4];
    store_number(field, value, sizeof field);
    sha256_add(hash, bytes_of(field, sizeof field));
}

// Each run is hashed with its place and length, so moving a mask over other bytes cannot hide them.
static void add_run(Sha256 *hash, Bytes contents, size_t start, size_t end) {
    add_number(hash, start);
    add_number(hash, end - start);
    sha256_add(hash, bytes_slice(contents, start, end - start));
}

static void add_contents(Sha256 *hash, const PeImage *image, const PeSection *section,
                         Masks masks) {
    Bytes contents = pe_section_bytes(image, section);
    size_t done = 0;
    for (EACH(const Bytes, view, masks)) {
        size_t start = pe_offset_of(image, *view) - section->offset;
        if (start >= contents.size) {
            continue;
        }
        if (start > done) {
            add_run(hash, contents, done, start);
        }
        size_t end = start + bytes_limit(*view, contents.size - start).size;
        done = end > done ? end : done;
    }
    add_run(hash, contents, done, contents.size);
}

// A directory is named by its section, which may move with the size of the resources.
static void add_directories(Sha256 *hash, const PeImage *image) {
    for (PeDirectory i = 0; i < PE_DIRECTORY_COUNT; i++) {
        if (i != PE_RESOURCES && i != PE_CERTIFICATE && i != PE_BOUND_IMPORTS) {
            const PeSection *section = pe_section_of(image, i);
            add_number(hash, section ? (size_t)(section - image->sections) + 1 : 0);
            add_number(hash, image->directories[i].rva - (section ? section->rva : 0));
            add_number(hash, image->directories[i].size);
        }
    }
}

bool code_hash(Context *context, const PeImage *image, Digest *digest) {
    Masks masks = {0};
    if (!find_masks(context, image, &masks)) {
        return false;
    }
    Sha256 hash = sha256_begin();
    add_directories(&hash, image);
    for (size_t i = 0; i < image->section_count; i++) {
        const PeSection *section = &image->sections[i];
        if (!holds_only_resources(image, section)) {
            // Nothing refers to the relocations by address, so they may follow the resources.
            add_number(&hash,
                       section->rva == image->directories[PE_RELOCATIONS].rva ? 0 : section->rva);
            add_number(&hash, section->raw_size);
            add_contents(&hash, image, section, masks);
        }
    }
    *digest = sha256_end(&hash);
    return true;
}

bool holds_only_resources(const PeImage *image, const PeSection *section) {
    return section->rva == image->directories[PE_RESOURCES].rva &&
           !(section->flags & PE_SECTION_EXECUTE);
}
