// Reads the lines that compile.sh adds to the end of a mod's object. They tell what the object
// itself does not, so that the linker can point out mistakes. An object may have none.
#ifndef PATCHER_LINK_ANNOTATIONS_H
#define PATCHER_LINK_ANNOTATIONS_H

#include "patcher/tables/lexer.h"

// A function that was written with WRAPPER_FOR, and the site that it was written for.
typedef struct {
    const char *function;
    const char *site;
} DeclaredWrapper;

// Of the names in the object, those that a DLL exports, without their first underscores.
typedef struct {
    const char *dll;
    Strings functions;
} Exports;

typedef struct {
    bool has_source_sum;
    uint32_t source_sum;
    LIST(DeclaredWrapper) wrappers;
    LIST(Exports) exports;
    Strings keys; // Of its menu items, as C expressions.
} Annotations;

// A line that it does not understand is skipped.
Annotations read_annotations(Context *context, Bytes object);

// What `cksum` prints for the text without its carriage returns.
uint32_t sum_of_source(Bytes text);

#endif
