// Drives the engine with an image, tables and objects that a test supplies.
#ifndef TESTS_SUPPORT_RIG_H
#define TESTS_SUPPORT_RIG_H

#include "patcher/apply.h"
#include "tests/support/forge.h"

typedef struct {
    Context context;
    Bytes file;
    PeImage image;
    Sources sources;
    Catalog catalog;
    Identity identity;
    Patched patched;
} Rig;

// Starts afresh, freeing the last rig and all that it handed out.
Rig *rig_open(void);
// Makes `file` the rig's program. False if it is no valid PE file.
bool rig_use(Rig *rig, Bytes file);
// rig_open, and rig_use of a forged image.
Rig *rig_forge(Blueprint blueprint);

void rig_add(Rig *rig, const char *path, Bytes contents);
void rig_add_text(Rig *rig, const char *path, const char *text);
// Adds NAME.patch for the game `toy`, with `lines` after three lines of heading.
void rig_add_patch(Rig *rig, const char *name, const char *lines);
void rig_add_object(Rig *rig, const char *path, const Part *parts, size_t count);
// Adds toy.build: `lines` first, so that their numbers are known, then what identifies the program
// as build `own` of `toy`.
void rig_add_build(Rig *rig, const char *lines);

// A `site` line with the program's own bytes.
const char *rig_site(Rig *rig, const char *name, const char *kind, uint32_t rva, size_t size);
// The sites of a forged image: call, jump, pointer, relative, indirect, bytes and entry.
const char *rig_forged_sites(Rig *rig);
const char *rig_join(Rig *rig, const char *first, const char *second);

// Applies all patches, and makes the result the rig's program, as an editor of resources would have
// saved it: without an undo record. The rig forgets its tables.
void rig_keep_result(Rig *rig);

// Loads the tables and identifies the program.
bool rig_identify(Rig *rig);
// rig_identify, and apply.
bool rig_apply(Rig *rig, Choice choice);
bool rig_apply_all(Rig *rig);
// Whether the patched file verifies, reverts to the program and keeps the loader rules.
bool rig_round_trips(Rig *rig);

// The text lasts until the next call.
const char *digest_in_hex(Digest digest);

#define BYTES(string) bytes_of(string, sizeof(string) - 1)

// Reads a file of the project, or ends the program.
Bytes read_project_file(Context *context, const char *path);

#endif
