// The index is a tree in which each two bits of a name's hash choose a branch, so it grows without
// ever being rebuilt.
#include "pe/base/index.h"

typedef struct IndexNode {
    const char *name;
    struct IndexNode *branches[4];
    IndexEntry first;
    IndexEntry *last;
} IndexNode;

// Where the name's node is, or belongs.
static IndexNode **find_branch(IndexNode **branch, const char *name) {
    uint64_t hash = 0;
    for (const char *at = name; *at; at++) {
        hash = (hash ^ (uint8_t)*at) * 0x9e3779b97f4a7c15u;
    }
    for (; *branch && !strings_equal((*branch)->name, name); hash <<= 2) {
        branch = &(*branch)->branches[hash >> 62];
    }
    return branch;
}

void index_add(Context *context, Index *index, const char *name, size_t at) {
    IndexNode **branch = find_branch(&index->root, name);
    IndexNode *node = *branch;
    if (node) {
        IndexEntry *entry = allocate(context, 1, sizeof *entry);
        if (entry) {
            entry->at = at;
            node->last->next = entry;
            node->last = entry;
        }
        return;
    }
    node = allocate_raw(context, sizeof *node);
    if (node) {
        *node = (IndexNode){.name = name, .first = {at, NULL}, .last = &node->first};
        *branch = node;
    }
}

const IndexEntry *index_find(Index index, const char *name) {
    const IndexNode *node = *find_branch(&index.root, name);
    return node ? &node->first : NULL;
}
