// The %s, %d and %f in a text, which the game fills in.
#ifndef PATCHER_TABLES_PLACEHOLDERS_H
#define PATCHER_TABLES_PLACEHOLDERS_H

#include "patcher/tables/lexer.h"

// Fails at `place` unless `text` has those of `english`, in the same order. With any others the
// game could take a number for the address of a text, and crash.
bool check_placeholders(Context *context, Place place, Bytes text, Bytes english);

#endif
