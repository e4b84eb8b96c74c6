// Adds to the x64 function table, without which Windows cannot unwind a stack through new code.
#ifndef PE_UNWIND_H
#define PE_UNWIND_H

#include "pe/edit.h"

// An entry is three RVAs: a function's start, its end, and its unwind data.
enum { PE_UNWIND_ENTRY_SIZE = 12 };

// Writes the original's entries and `added`, sorted, into a new section, unless `added` is empty.
bool pe_add_unwind_entries(PeEdit *edit, Bytes added);

#endif
