// The undo record that ends a patched file. docs/formats.md defines it.
//
// It is all that verify and revert need, so they work without tables. It is untrusted input.
#ifndef PATCHER_RECORD_RECORD_H
#define PATCHER_RECORD_RECORD_H

#include "pe/base/sha256.h"
#include "pe/edit.h"

typedef struct {
    const char *name;
    uint64_t address;
} Global;

// What a file is, in the words of the tables.
typedef struct {
    const char *game; // NULL if unknown, and then so is the rest.
    const char *build;
    const char *edition; // NULL if unlisted.
    Strings patches;
    LIST(Global) globals;
} Label;

// Puts the mark into the DOS header that shows a file as patched even when its record is cut off.
bool record_mark(PeEdit *edit);
// Makes the file for a closed edit: the edited image, the record, and last the checksum.
bool record_write(const PeEdit *edit, const Label *label, Digest original, Bytes *file);
// Its last step: stores the record's sum and hash, and the checksum, in a file that ends in a
// record.
void record_seal(Context *context, uint8_t *out, size_t size);

typedef enum { RECORD_NONE, RECORD_INTACT, RECORD_DAMAGED, RECORD_NEWER } RecordState;

typedef struct {
    RecordState state;
    const char *problem; // Unless it is intact or none: a sentence on what is wrong, and where.
    Label label;
    Bytes original; // Empty unless it could be rebuilt and has the recorded SHA-256.
} Record;

// Fails only for want of memory.
bool record_read(Context *context, Bytes file, Record *record);
// For a file that was just written: compares bytes, and checks no hash.
bool record_reverts_to(Context *context, Bytes file, Bytes original);

#endif
