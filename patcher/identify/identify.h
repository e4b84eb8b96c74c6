// Works out what a file is: an original of some build, a patched file, or something else.
#ifndef PATCHER_IDENTIFY_IDENTIFY_H
#define PATCHER_IDENTIFY_IDENTIFY_H

#include "patcher/record/record.h"
#include "patcher/tables/catalog.h"

typedef enum { STATE_ORIGINAL, STATE_PATCHED, STATE_DAMAGED, STATE_UNSUPPORTED } State;

typedef struct {
    State state;
    Digest sha256;
    Label label;
    const char *problem; // If damaged or unsupported: what is wrong and what to do, in sentences.
    Bytes original;      // For a patched file, and for a damaged one if it can still be had.
    const Build *build;  // For an original.
    Places places;       // Of that build.
    const Game *similar_game;   // If unsupported: the game that it seems to belong to, or NULL.
    const Companion *companion; // Likewise: the DLL of a game that it is.
    bool is_modified;           // Likewise: it is a known build, changed.
    bool has_record;
    PeVerdict verdict;
    PeImage image; // Whole only if the verdict is PE_VALID.
} Identity;

// An unsupported file is an answer, not an error.
bool identify(Context *context, const Catalog *catalog, Bytes file, Identity *identity);

// A section's name as a build table writes it: printable ASCII, with "?" for anything else.
const char *section_label(Context *context, const PeSection *section);

#endif
