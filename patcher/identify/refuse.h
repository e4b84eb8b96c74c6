// Says what an unsupported file is, and what to do instead.
#ifndef PATCHER_IDENTIFY_REFUSE_H
#define PATCHER_IDENTIFY_REFUSE_H

#include "patcher/tables/catalog.h"
#include "pe/image.h"

typedef struct {
    const char *problem;
    const Game *game;           // That the file seems to belong to, or NULL.
    const Companion *companion; // That it is, or NULL.
    bool is_modified;           // It is a known build, changed.
} Explanation;

// `image` and `verdict` are what pe_parse made of the file. A valid one has the code hash `code`.
Explanation explain_refusal(Context *context, const Catalog *catalog, const PeImage *image,
                            PeVerdict verdict, Digest code);

#endif
