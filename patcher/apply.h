// Patches an identified original: choose, resolve, link, write with the undo record, check.
#ifndef PATCHER_APPLY_H
#define PATCHER_APPLY_H

#include "patcher/choose.h"
#include "patcher/identify/identify.h"
#include "patcher/link/program.h"

typedef struct {
    Bytes file;
    PeImage image;
    Label label;
    Chosen chosen;
    Strings notes; // Of all stages.
    Program program;
    PeEdit edit; // Its changes are all that differs, but for the checksum and the record.
} Patched;

// `original` must be in STATE_ORIGINAL, and outlive the result.
bool apply(Context *context, const Catalog *catalog, const Identity *original, Choice choice,
           Patched *patched);

// The last stage of apply: the file must keep the loader rules, and revert to the original.
bool check_patched(Context *context, const PeImage *original, Patched *patched);

#endif
