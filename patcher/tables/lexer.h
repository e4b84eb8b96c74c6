// Splits a table into lines and values, and reports errors with file, line and column.
//
// A take_ function that meets something else records the error and returns an empty value, so a
// line can be read straight through and judged at its end.
#ifndef PATCHER_TABLES_LEXER_H
#define PATCHER_TABLES_LEXER_H

#include "pe/base/context.h"
#include "pe/base/sha256.h"

// A table or a payload. The path uses "/".
typedef struct {
    const char *path;
    Bytes contents;
} Source;

typedef struct {
    const char *path;
    Bytes line;
    unsigned number;
    unsigned at;
} Place;

// An error in a table: STATUS_USAGE, with the line and a caret under the place.
PRINTF_LIKE(3) bool fail_at(Context *context, Place place, const char *format, ...);

typedef struct {
    Context *context;
    Bytes rest;  // The text after this line.
    Place place; // Of the value taken last.
    unsigned at; // In this line.
} Lexer;

bool lexer_open(Lexer *lexer, Context *context, Source source);
// Requires this line to be used up, and moves to the next that has a value.
bool lexer_next_line(Lexer *lexer);
bool lexer_has_more(Lexer *lexer);
void lexer_skip_line(Lexer *lexer);

// `what` completes the sentence "expected ...".
Bytes take_value(Lexer *lexer, const char *what);
const char *take_word(Lexer *lexer, const char *what);
const char *take_name(Lexer *lexer, const char *what);
const char *take_text(Lexer *lexer, const char *what);
uint64_t take_number(Lexer *lexer, const char *what, uint64_t most);
Bytes take_bytes(Lexer *lexer);
Digest take_hash(Lexer *lexer);
// Takes the next value only if it is `word`, in any case.
bool take_if(Lexer *lexer, const char *word);
// `choices` are words separated by ", ". Returns the index of the one taken.
int take_choice(Lexer *lexer, const char *choices);

#endif
