// Reads a table line by line, handing each to the reader that its keyword names.
#ifndef PATCHER_TABLES_KEYWORDS_H
#define PATCHER_TABLES_KEYWORDS_H

#include "patcher/tables/lexer.h"

enum {
    LINE_ONCE = 1,
    LINE_REQUIRED = 2,
    LINE_HEADING = LINE_ONCE | LINE_REQUIRED,
    LINE_OWN_TRAIT = 4, // This and the higher bits are for each kind of table to define.
};

// A table has up to 32 of these. A list of them ends in one that is all zeros.
typedef struct {
    const char *word;
    // Reads the rest of the line into `table`.
    void (*read)(Lexer *lexer, void *table);
    unsigned traits;
} Keyword;

typedef struct {
    const Keyword *keywords;
    unsigned skipped; // Lines with one of these traits are not read.
    // If not NULL, a mistake does not end the reading, and the first one is kept here.
    const char **fault;
    bool skips_rest; // A skipped line ends the reading.
} Grammar;

bool read_table(Context *context, Source source, Grammar grammar, void *table);
bool keyword_comes_next(Lexer lexer, const Keyword *keywords, unsigned trait);
// Reads the rest of a line, which must start with a keyword that has `trait`.
void read_nested_line(Lexer *lexer, const Keyword *keywords, unsigned trait, void *table);

#endif
