// The files of a mod that is a zip.
#ifndef PATCHER_FRONT_PACKED_MOD_H
#define PATCHER_FRONT_PACKED_MOD_H

#include "patcher/media/container.h"

typedef struct {
    const char *path; // The zip's, a slash, and the file's within it.
    Entry entry;
} PackedFile;

typedef struct {
    Container container; // First, so that its functions can find the rest.
    const char *path;
    uint64_t allowance;
    uint64_t held;
    LIST(PackedFile) files; // Less hidden ones, and any whose name leads out of the zip.
} PackedMod;

// Unpacks nothing yet. NULL if the file is no zip, or after an error.
PackedMod *open_packed_mod(Context *context, const char *path, uint64_t size);
// Empty after an error.
Bytes unpack_mod_file(PackedMod *mod, const PackedFile *file);
// In any case if need be, as on the system where the table may have been written. NULL if there is
// none.
const PackedFile *find_mod_file(const PackedMod *mod, const char *path);

#endif
