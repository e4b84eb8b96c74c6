// What other patches may ask of undo.
#ifndef PATCHES_SOL_FEATURES_UNDO_H
#define PATCHES_SOL_FEATURES_UNDO_H

#include <stdbool.h>

bool can_undo(void);

// Undoes moves, at the usual cost of each, back to an earlier position of the journal.
void undo_back_to(int position);

#endif
