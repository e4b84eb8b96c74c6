// A patch table that is being written, with the files that it names.
#ifndef PATCHER_AUTHOR_DRAFT_H
#define PATCHER_AUTHOR_DRAFT_H

#include "pe/base/buffer.h"
#include "pe/base/index.h"

typedef struct {
    const char *name; // The file stands beside the table.
    Bytes contents;
} DraftFile;

typedef struct {
    Context *context;
    const char *name; // Of the patch.
    Buffer table;
    LIST(DraftFile) files;
    Index names;      // Of those files.
    size_t edits;     // How many sites, strings and resources the table changes.
    Strings left_out; // Sentences that say what the table lacks.
    Strings notes;
} Draft;

Draft draft_open(Context *context, const char *name);
void draft_put(Draft *draft, const char *text);
// Returns the file's name: STEM.ENDING, with a number added if that is taken.
const char *draft_add_file(Draft *draft, const char *stem, const char *ending, Bytes contents);
// Puts the lines that every table starts with, and what was left out, before the lines so far.
void draft_finish(Draft *draft, const char *game, const char *summary);

#define LEAVE_OUT(draft, ...) draft_leave_out((draft), format_string((draft)->context, __VA_ARGS__))
void draft_leave_out(Draft *draft, const char *sentence);

// Pairs of digits with spaces between them.
const char *hex_words(Context *context, Bytes bytes);

#endif
