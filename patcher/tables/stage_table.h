// A *.stages table: names for the places that a wrapper can have in the chain of a site.
#ifndef PATCHER_TABLES_STAGE_TABLE_H
#define PATCHER_TABLES_STAGE_TABLE_H

#include "patcher/tables/lexer.h"

// A wrapper of a lower order is called first.
enum { ORDER_DEFAULT = 50, ORDER_LAST = 100 };

typedef struct {
    Strings sites;
    const char *name;
    int order;
} Stage;
typedef LIST(Stage) Stages;

// Adds the table's stages to `stages`.
bool read_stages(Context *context, Source source, Stages *stages);

// Takes a number, or the name of one of the site's stages.
int take_order(Lexer *lexer, Stages stages, const char *site);

#endif
