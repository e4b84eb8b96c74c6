// The editor's bookkeeping: the changes to the headers that follow from an edit.
#ifndef PE_HEADERS_H
#define PE_HEADERS_H

#include "pe/edit.h"

// Whether the bytes after the section table are free, or hold only bound imports, which can go.
bool pe_has_room_for_header(const PeImage *image);

// Writes whatever differs between edit->image and the original.
bool pe_update_headers(PeEdit *edit);

#endif
