// The names of the files that a table refers to, which must stay within the mod's folder.
#ifndef PATCHER_TABLES_FILE_NAMES_H
#define PATCHER_TABLES_FILE_NAMES_H

#include "patcher/tables/lexer.h"

// A file beside the table or below it, with "/" between folders.
const char *take_file(Lexer *lexer);
// Whether a path with "/" could lead out of the folder that it starts from.
bool leaves_folder(const char *path);
// A copy with "/" for each backslash, and without "./" at its start.
const char *with_slashes(Context *context, const char *path);

#endif
