// Finds the items of a list by name, in time that does not grow with the list.
#ifndef PE_BASE_INDEX_H
#define PE_BASE_INDEX_H

#include "pe/base/context.h"

typedef struct IndexEntry {
    size_t at;               // The item's position in its list.
    struct IndexEntry *next; // Of the same name, in the order of adding.
} IndexEntry;

// All zeros is an empty index.
typedef struct {
    struct IndexNode *root;
} Index;

// `name` must outlive the index.
void index_add(Context *context, Index *index, const char *name, size_t at);
// The first entry of that name, or NULL.
const IndexEntry *index_find(Index index, const char *name);

// for (NAMED(entry, index, name)) visits each entry of that name.
// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a name.
#define NAMED(entry, index, name)                      \
    const IndexEntry *entry = index_find(index, name); \
    entry;                                             \
    entry = entry->next
// NOLINTEND(bugprone-macro-parentheses)

#endif
