// Reads the version resource and the names that a program gives itself. They prove nothing about a
// file, but help to say what one is.
#ifndef PE_VERSION_H
#define PE_VERSION_H

#include "pe/image.h"

// UTF-8, cut to fit, and empty where the file does not say.
typedef struct {
    char number[32]; // A.B.C.D
    char internal_name[128];
    char original_name[128];
    char description[128];
    char module_name[128]; // The name under which it exports.
} PeVersion;

void pe_read_version(const PeImage *image, PeVersion *version);
// Sets only the module name, from a file whose verdict is PE_16_BIT.
void pe_read_16_bit_name(Bytes file, PeVersion *version);

#endif
