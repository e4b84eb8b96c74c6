// Reads and writes the texts that a table puts into a program, with their backslash escapes.
#ifndef PATCHER_TABLES_ESCAPES_H
#define PATCHER_TABLES_ESCAPES_H

#include "patcher/tables/lexer.h"

// As take_text, but it may be "", and has the escapes \n, \r, \t, \", \\ and \uXXXX. It gives
// UTF-16 if `is_wide`, and otherwise UTF-8.
Bytes take_escaped(Lexer *lexer, bool is_wide);
// UTF-16 in quotes, as take_escaped reads it.
const char *escaped(Context *context, Bytes text);

#endif
