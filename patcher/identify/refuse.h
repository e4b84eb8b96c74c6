// Says what an unsupported file is, and what to do instead.
#ifndef PATCHER_IDENTIFY_REFUSE_H
#define PATCHER_IDENTIFY_REFUSE_H

#include "patcher/tables/catalog.h"
#include "pe/image.h"

// `image` and `verdict` are what pe_parse made of the file called `name`.
const char *explain_refusal(Context *context, const Catalog *catalog, const char *name,
                            const PeImage *image, PeVerdict verdict);

#endif
