// The editor's bookkeeping: the changes to the headers that follow from an edit.
#ifndef PE_HEADERS_H
#define PE_HEADERS_H

#include "pe/edit.h"

// Writes whatever differs between edit->image and the original. The last step before closing.
bool pe_update_headers(PeEdit *edit);

#endif
