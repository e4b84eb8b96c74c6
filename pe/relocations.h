// Reads the base relocations, the list of absolute addresses in an image, and rewrites it.
#ifndef PE_RELOCATIONS_H
#define PE_RELOCATIONS_H

#include "pe/edit.h"

// Each range is one address, of 4 or 8 bytes.
typedef LIST(PeRange) PeRelocations;

// Gives them in ascending order.
bool pe_read_relocations(Context *context, const PeImage *image, PeRelocations *relocations);
// The position of the first of those that ends after `rva`.
size_t pe_first_relocation(PeRelocations relocations, uint64_t rva);

// Drops those of `old` whose bytes the edit has changed so far, and adds `added`. If the result
// differs, it goes into a new section. An image that has no relocations gets none.
bool pe_update_relocations(PeEdit *edit, PeRelocations old, PeRelocations added);

#endif
