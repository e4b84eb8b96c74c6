// Carries out the `words` lines, by laying their texts over the built-in languages.
#ifndef PATCHER_LINK_TRANSLATIONS_H
#define PATCHER_LINK_TRANSLATIONS_H

#include "patcher/link/program.h"

// The languages as the output will have them. They are read on the first call. NULL after an error.
const Languages *gather_languages(Program *program);

// Adds a note for each patch whose texts the player of this file will not see.
void note_unseen_words(Program *program, const PeImage *image);

#endif
