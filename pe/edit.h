// Collects changes to an image, and then writes the changed file.
//
// No byte of the original moves but its overlay: new sections are inserted in front of that. Every
// changed byte, in the headers too, belongs to exactly one PeChange, so the list of changes is a
// whole account of the edit.
#ifndef PE_EDIT_H
#define PE_EDIT_H

#include "pe/base/context.h"
#include "pe/image.h"

typedef struct {
    uint32_t rva;
    size_t offset; // In the changed file.
    Bytes before;  // Empty in a new section.
    Bytes after;
    const char *owner; // Who asked for it; NULL for the editor's own bookkeeping.
    const char *purpose;
} PeChange;

typedef struct {
    Context *context;
    const PeImage *original;
    PeImage image; // The sections and directories as they will be. Set directories here.
    LIST(PeChange) changes;
    Strings dropped_dlls; // No longer to be imported. Whoever adds one here writes its slots.
    size_t insert_at;
    size_t insert_size;
} PeEdit;

void pe_edit_open(PeEdit *edit, Context *context, const PeImage *original);

// Replaces bytes of the headers or of a section. `bytes` must outlive the edit.
bool pe_edit_write(PeEdit *edit, uint32_t rva, Bytes bytes, const char *owner, const char *purpose);
bool pe_edit_write_number(PeEdit *edit, uint32_t rva, uint32_t value, size_t width,
                          const char *purpose);

// Raises a section's VirtualSize over a range in its last page.
void pe_edit_cover(PeEdit *edit, uint32_t rva, uint32_t size);

// Headers have little room, so all that is new shares two sections. Fill each area in one go, and
// in this order.
typedef enum {
    PE_AREA_VARIABLES, // Writable.
    PE_AREA_ZEROS,     // The end of the same section, which the file need not hold.
    PE_AREA_CODE,
    PE_AREA_TABLES, // The end of the code's section, or without code a section that is only read.
} PeArea;

// The RVA that pe_edit_reserve would give.
uint32_t pe_edit_next_rva(const PeEdit *edit, PeArea area, uint32_t alignment);
// Adds `size` zero bytes to an area, and returns their RVA, or 0 after an error.
uint32_t pe_edit_reserve(PeEdit *edit, PeArea area, uint64_t size, uint32_t alignment);
// Moves a directory to a longer copy of its table, after all else.
bool pe_edit_add_table(PeEdit *edit, PeDirectory directory, Bytes table, const char *purpose);

// A loader that goes by the raw sizes supplies no zeros. For such an image, this moves each section
// that has been covered past its bytes in the file to a longer copy. Write no section after it.
void pe_edit_store_zeros(PeEdit *edit);

// Sorts the changes, and fails if two of them overlap.
// The checksum is left to the caller, who may have more to append.
bool pe_edit_close(PeEdit *edit);
size_t pe_edit_size(const PeEdit *edit);
void pe_edit_store(const PeEdit *edit, uint8_t *out);

#endif
