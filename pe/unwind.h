// Reads and adds to the x64 function table, without which Windows cannot unwind a stack.
#ifndef PE_UNWIND_H
#define PE_UNWIND_H

#include "pe/base/buffer.h"
#include "pe/edit.h"

// An entry is three RVAs: a function's start, its end, and its unwind data.
enum { PE_UNWIND_ENTRY_SIZE = 12 };

// Unwind data is a header, and the steps of the prologue from the last to the first. A step is the
// offset at which it is done, an operation with its operand, and for some a size after that.
enum { PE_UNWIND_PUSH = 0, PE_UNWIND_ALLOCATE_SMALL = 2, PE_UNWIND_SET_FRAME = 3 };

// `frame` is the header's byte for the frame register and its offset.
void pe_put_unwind_data(Buffer *out, size_t prologue_size, Bytes steps, uint8_t frame);

// An instruction that has been copied: its offsets from the starts of the old and the new code.
typedef struct {
    uint32_t from;
    uint32_t to;
} PeMove;

typedef LIST(PeMove) PeMoves;

// Unwind data for a copy of the instructions at `rva`. The last of `moves` is their end. The
// function's exception handler is left out, since that knows the code by its addresses.
Bytes pe_unwind_data_of_copy(Context *context, const PeImage *image, uint32_t rva, PeMoves moves);

// Writes the original's entries and `added`, sorted, into a new section, unless `added` is empty.
bool pe_add_unwind_entries(PeEdit *edit, Bytes added);

#endif
