// The readers of the three kinds of table, for catalog.c.
#ifndef PATCHER_TABLES_TABLES_H
#define PATCHER_TABLES_TABLES_H

#include "patcher/tables/catalog.h"

typedef bool TableReader(Lexer *lexer, Catalog *catalog);

TableReader read_game_table;
TableReader read_build_table;
TableReader skim_build_table;
// Needs the builds, which its `on` lines add to.
TableReader read_patch_table;

// Reads what follows `on BUILD`.
void read_build_addition(Lexer *lexer, Build *build);
// Checks the lines of a complete build against each other.
bool check_build(Context *context, const Build *build);

// The keywords of one kind of table. The sets have a bit for each keyword, by its index.
typedef struct {
    const char *keywords;
    unsigned once;
    unsigned required;
} Grammar;

// Takes a line's keyword, adds it to `seen`, and returns its index.
int take_keyword(Lexer *lexer, Grammar grammar, unsigned *seen);
bool require_keywords(Lexer *lexer, Grammar grammar, unsigned seen);

#endif
