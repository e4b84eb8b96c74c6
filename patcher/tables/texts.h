// The values of a table that are text for a program, or the names of files; read and written.
#ifndef PATCHER_TABLES_TEXTS_H
#define PATCHER_TABLES_TEXTS_H

#include "patcher/tables/lexer.h"
#include "pe/base/buffer.h"
#include "pe/resources.h"

// As take_text, but it may be "", and has the escapes \n, \r, \t, \", \\ and \uXXXX. It gives
// UTF-16 if `is_wide`, and otherwise UTF-8.
Bytes take_escaped(Lexer *lexer, bool is_wide);
// UTF-16 in quotes, as take_escaped reads it.
const char *escaped(Context *context, Bytes text);

// A copy with the ASCII letters in lower case.
const char *lower_case(Context *context, const char *text);
// A copy with "_" for each character that C does not allow in a name.
const char *as_identifier(Context *context, const char *text);

// A file beside the table or below it, with "/" between folders.
const char *take_file(Lexer *lexer);
// Whether a path with "/" could lead out of the folder that it starts from.
bool leaves_folder(const char *path);
const char *with_slashes(Context *context, const char *path);

PeKey take_resource_type(Lexer *lexer);
PeKey take_resource_id(Lexer *lexer);
// "bitmap 410", as those two read it.
const char *resource_words(Context *context, PeKey type, PeKey id);

#endif
