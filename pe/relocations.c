// The table is a run of blocks, one for each 4 KB page: the page's RVA, the block's size, and
// 16-bit entries that hold a type in the top four bits and an offset in the rest.
#include "pe/relocations.h"

#include "pe/base/buffer.h"

enum { TYPE_PADDING = 0, TYPE_32 = 3, TYPE_64 = 10, BLOCK_HEADER = 8, OFFSET_MASK = 0xfff };

static bool read_block(Context *context, Bytes block, PeRelocations *relocations) {
    for (size_t at = BLOCK_HEADER; at + 2 <= block.size; at += 2) {
        uint32_t entry = bytes_u16(block, at);
        uint32_t type = entry >> 12;
        PeRange range = {bytes_u32(block, 0) + (entry & OFFSET_MASK), type == TYPE_32 ? 4 : 8};
        if (type == TYPE_32 || type == TYPE_64) {
            APPEND(context, *relocations, range);
        } else if (type != TYPE_PADDING) {
            return false;
        }
    }
    return block.size >= BLOCK_HEADER;
}

static bool lower(const void *a, const void *b) {
    return ((const PeRange *)a)->rva < ((const PeRange *)b)->rva;
}

bool pe_read_relocations(Context *context, const PeImage *image, PeRelocations *relocations) {
    *relocations = (PeRelocations){0};
    Bytes rest = pe_directory_bytes(image, PE_RELOCATIONS);
    for (; !bytes_are_zero(rest); rest = bytes_from(rest, bytes_u32(rest, 4))) {
        if (!read_block(context, bytes_slice(rest, 0, bytes_u32(rest, 4)), relocations)) {
            return fail(context, STATUS_UNSUPPORTED,
                        "the file's base relocations are malformed. Use an undamaged copy.");
        }
    }
    return SORT(context, *relocations, lower);
}

// Whether the change leaves the address at `range` as it was. Half an address can be neither
// relocated nor left.
static bool survives(PeEdit *edit, const PeChange *change, PeRange range) {
    if (!ranges_overlap(range.rva, range.size, change->rva, change->before.size)) {
        return true;
    }
    uint32_t start = range.rva > change->rva ? range.rva - change->rva : 0;
    uint32_t size = range.rva + range.size - change->rva - start;
    Bytes before = bytes_limit(bytes_from(change->before, start), size);
    if (bytes_equal(before, bytes_slice(change->after, start, before.size))) {
        return true;
    }
    if (before.size < range.size) {
        fail(edit->context, STATUS_USAGE,
             "%s replaces only part of the relocated address at 0x%08llx. Make the site cover all "
             "of it.",
             change->purpose, (unsigned long long)edit->image.base + range.rva);
    }
    return false;
}

size_t pe_first_relocation(PeRelocations relocations, uint64_t rva) {
    size_t low = 0;
    for (size_t high = relocations.count; low < high;) {
        size_t middle = (low + high) / 2;
        if ((uint64_t)relocations.items[middle].rva + relocations.items[middle].size <= rva) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static void add_survivors(PeEdit *edit, PeRelocations old, PeRelocations *all) {
    bool *is_gone = allocate(edit->context, old.count, sizeof *is_gone);
    if (!is_gone) {
        return;
    }
    for (EACH(const PeChange, change, edit->changes)) {
        uint64_t end = change->rva + change->before.size;
        for (size_t i = pe_first_relocation(old, change->rva);
             i < old.count && old.items[i].rva < end; i++) {
            if (!survives(edit, change, old.items[i])) {
                is_gone[i] = true;
            }
        }
    }
    for (size_t i = 0; i < old.count; i++) {
        if (!is_gone[i]) {
            APPEND(edit->context, *all, old.items[i]);
        }
    }
}

// Writes the block that starts with relocation `first`, and returns the first of the next.
static size_t put_block(Buffer *out, PeRelocations all, size_t first) {
    uint32_t page = all.items[first].rva & ~(uint32_t)OFFSET_MASK;
    size_t start = out->size;
    buffer_put_number(out, page, BLOCK_HEADER);
    size_t i = first;
    for (; i < all.count && all.items[i].rva - page <= OFFSET_MASK; i++) {
        uint32_t type = all.items[i].size == 4 ? TYPE_32 : TYPE_64;
        if (i == first || all.items[i].rva != all.items[i - 1].rva) {
            buffer_put_number(out, type << 12 | (all.items[i].rva - page), 2);
        }
    }
    buffer_align(out, 4);
    buffer_set_number(out, start + 4, out->size - start, 4);
    return i;
}

bool pe_update_relocations(PeEdit *edit, PeRelocations old, PeRelocations added) {
    if (!edit->original->directories[PE_RELOCATIONS].rva) {
        return true;
    }
    PeRelocations all = added;
    add_survivors(edit, old, &all);
    if (!SORT(edit->context, all, lower) || (added.count == 0 && all.count == old.count)) {
        return !failed(edit->context);
    }
    Buffer table = {.context = edit->context};
    for (size_t i = 0; i < all.count;) {
        i = put_block(&table, all, i);
    }
    if (all.count == 0) { // An empty block keeps the image movable.
        buffer_put_number(&table, 0, 4);
        buffer_put_number(&table, BLOCK_HEADER, 4);
    }
    return pe_edit_add_table(edit, PE_RELOCATIONS, buffer_bytes(&table), "base relocations");
}
