// Reads the debug directory.
#ifndef PE_DEBUG_H
#define PE_DEBUG_H

#include "pe/image.h"

enum { PE_DEBUG_AT_STAMP = 4, PE_DEBUG_AT_OFFSET = 24 };

typedef struct {
    uint32_t rva; // Of the entry itself.
    Bytes data;   // Empty if the entry's offset is stale and points into the headers.
    bool cut_off; // The data should be in the overlay, but the file ends first.
    Bytes stamp;  // The part of a CodeView record that changes with every link.
} PeDebugEntry;

// False when there are no more.
bool pe_debug_entry(const PeImage *image, size_t index, PeDebugEntry *entry);

// Whether the file ends in data that no header describes, as an installer's does.
bool pe_has_own_overlay(const PeImage *image);

#endif
