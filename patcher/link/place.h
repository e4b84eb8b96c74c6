// Gives every chunk an address: in a cave if it fits, else in a new section.
#ifndef PATCHER_LINK_PLACE_H
#define PATCHER_LINK_PLACE_H

#include "patcher/link/program.h"
#include "pe/edit.h"

// Also checks the build's caves, and the reserved globals in use, against the file.
bool place_chunks(Program *program, PeEdit *edit);

#endif
