// Makes unwind data, and writes a longer copy of the function table.
#include "pe/unwind.h"

enum { AT_STEP_COUNT = 2, AT_FRAME = 3, HEADER_SIZE = 4, STEP_SIZE = 2 };
enum { VERSION = 1, IS_CHAINED = 0x20 }; // Both are in the first byte.
enum { ALLOCATE_LARGE = 1, SAVE = 4, SAVE_FAR, EPILOGUE, SAVE_VECTOR = 8, SAVE_VECTOR_FAR };

void pe_put_unwind_data(Buffer *out, size_t prologue_size, Bytes steps, uint8_t frame) {
    buffer_put_number(out, VERSION, 1);
    buffer_put_number(out, prologue_size, 1);
    buffer_put_number(out, steps.size / STEP_SIZE, 1);
    buffer_put_number(out, frame, 1);
    buffer_put(out, steps);
    buffer_align(out, 4);
}

static size_t step_size(uint8_t operation) {
    switch (operation & 15) {
    case ALLOCATE_LARGE:
        return operation >> 4 ? 3 * STEP_SIZE : 2 * STEP_SIZE;
    case SAVE:
    case SAVE_VECTOR:
        return 2 * STEP_SIZE;
    case SAVE_FAR:
    case SAVE_VECTOR_FAR:
        return 3 * STEP_SIZE;
    default:
        return STEP_SIZE;
    }
}

// Empty for a function that has no entry, which is one that leaves the stack as it is.
static Bytes find_entry(const PeImage *image, uint32_t rva) {
    Bytes table = pe_directory_bytes(image, PE_UNWIND);
    size_t low = 0;
    for (size_t high = table.size / PE_UNWIND_ENTRY_SIZE; low < high;) {
        size_t middle = (low + high) / 2;
        if (bytes_u32(table, middle * PE_UNWIND_ENTRY_SIZE + 4) <= rva) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    Bytes entry = bytes_slice(table, low * PE_UNWIND_ENTRY_SIZE, PE_UNWIND_ENTRY_SIZE);
    return bytes_u32(entry, 0) <= rva ? entry : (Bytes){0};
}

// Where in the copy a step is done that the function has done at `offset`; past a byte if it is
// not.
static uint32_t offset_in_copy(PeMoves moves, uint32_t start, uint32_t offset) {
    for (size_t i = 0; offset > start && i < moves.count; i++) {
        if (moves.items[i].from >= offset - start) {
            return moves.items[i].to;
        }
    }
    return offset > start ? UINT32_MAX : 0;
}

Bytes pe_unwind_data_of_copy(Context *context, const PeImage *image, uint32_t rva, PeMoves moves) {
    Bytes entry = find_entry(image, rva);
    Bytes data = entry.size ? pe_bytes_at(image, bytes_u32(entry, 8)) : (Bytes){0};
    Bytes old = bytes_slice(data, HEADER_SIZE, STEP_SIZE * (size_t)bytes_u8(data, AT_STEP_COUNT));
    bool is_chained = bytes_u8(data, 0) & IS_CHAINED;
    bool has_frame = is_chained;
    Buffer steps = {.context = context};
    for (size_t at = 0; at < old.size; at += step_size(bytes_u8(old, at + 1))) {
        uint8_t operation = bytes_u8(old, at + 1);
        uint32_t offset = offset_in_copy(moves, rva - bytes_u32(entry, 0), bytes_u8(old, at));
        if (offset <= UINT8_MAX && (operation & 15) != EPILOGUE) {
            buffer_put_number(&steps, offset, 1);
            buffer_put(&steps, bytes_slice(old, at + 1, step_size(operation) - 1));
            has_frame |= (operation & 15) == PE_UNWIND_SET_FRAME;
        }
    }
    Buffer out = {.context = context};
    pe_put_unwind_data(&out, bytes_u8(buffer_bytes(&steps), 0), buffer_bytes(&steps),
                       has_frame ? bytes_u8(data, AT_FRAME) : 0);
    if (is_chained) {
        buffer_set_number(&out, 0, VERSION | IS_CHAINED, 1);
        buffer_put(&out,
                   bytes_slice(data, align_up(HEADER_SIZE + old.size, 4), PE_UNWIND_ENTRY_SIZE));
    }
    return buffer_bytes(&out);
}

static bool starts_earlier(const void *a, const void *b) {
    return bytes_u32(bytes_of(a, 4), 0) < bytes_u32(bytes_of(b, 4), 0);
}

bool pe_add_unwind_entries(PeEdit *edit, Bytes added) {
    if (added.size == 0) {
        return true;
    }
    Bytes old = pe_directory_bytes(edit->original, PE_UNWIND);
    Buffer table = {.context = edit->context};
    buffer_put(&table, bytes_limit(old, old.size - old.size % PE_UNWIND_ENTRY_SIZE));
    buffer_put(&table, added);
    return sort(edit->context, table.data, table.size / PE_UNWIND_ENTRY_SIZE, PE_UNWIND_ENTRY_SIZE,
                starts_earlier) &&
           pe_edit_add_table(edit, PE_UNWIND, buffer_bytes(&table), "unwind table");
}
