// Writes a longer copy of the x64 function table.
#include "pe/unwind.h"

#include "pe/base/buffer.h"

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
