// The & in a label, which marks the letter that chooses it from the keyboard.
#ifndef PATCHER_TABLES_ACCESS_KEYS_H
#define PATCHER_TABLES_ACCESS_KEYS_H

#include "patcher/tables/language_file.h"

// Adds to the language's doubts each text that lacks an access key or should have none, and each
// two of its texts that share one within a menu or dialog.
void doubt_access_keys(Context *context, const English *english, Language *language);

#endif
