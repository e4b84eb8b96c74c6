// A patch that is being written from the differences between two files.
#ifndef PATCHER_AUTHOR_DRAFT_H
#define PATCHER_AUTHOR_DRAFT_H

#include "patcher/identify/identify.h"
#include "pe/base/buffer.h"

typedef struct {
    const char *name; // To stand beside the table.
    Bytes contents;
} DraftFile;

typedef struct {
    Context *context;
    const char *name;
    const Identity *original;
    PeImage changed;
    Buffer lines;
    size_t edits;
    LIST(DraftFile) files;
    Strings left_out; // Sentences on what a patch cannot carry.
    Strings notes;
} Draft;

#define LEAVE_OUT(draft, ...) draft_leave_out((draft), format_string((draft)->context, __VA_ARGS__))
void draft_leave_out(Draft *draft, const char *sentence);
void draft_put(Draft *draft, const char *text);

// Pairs of digits with spaces between them.
const char *hex_words(Context *context, Bytes bytes);

#endif
