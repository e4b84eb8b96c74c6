// Reads the version resource. It proves nothing about a file, but helps to say what one is.
#ifndef PE_VERSION_H
#define PE_VERSION_H

#include "pe/image.h"

// UTF-8, cut to fit, and empty where the file does not say.
typedef struct {
    char number[32]; // A.B.C.D
    char internal_name[128];
    char original_name[128];
    char description[128];
} PeVersion;

void pe_read_version(const PeImage *image, PeVersion *version);

#endif
