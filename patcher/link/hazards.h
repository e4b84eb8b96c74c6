// Holds a program against the file that it is to go into, and refuses what would crash there.
#ifndef PATCHER_LINK_HAZARDS_H
#define PATCHER_LINK_HAZARDS_H

#include "patcher/link/program.h"

// What may go wrong, but need not, becomes a note.
bool check_hazards(Program *program, const PeImage *image);

#endif
