// Reads and writes the type and the id by which a table names a resource.
#ifndef PATCHER_TABLES_RESOURCE_KEYS_H
#define PATCHER_TABLES_RESOURCE_KEYS_H

#include "patcher/tables/lexer.h"
#include "pe/resources.h"

PeKey take_resource_type(Lexer *lexer);
PeKey take_resource_id(Lexer *lexer);
// "bitmap 410", as those two read it.
const char *resource_words(Context *context, PeKey type, PeKey id);

#endif
