// Asks the player for a file to open or save. A patch table that uses this says `needs files`.
#ifndef PATCHES_WINMINE_HELPERS_FILES_H
#define PATCHES_WINMINE_HELPERS_FILES_H

#include "patches/common/payload.h"
#include "patches/winmine/rules/layout.h"

typedef struct {
    int title, name;        // WORD_ names: of the dialog, and of such files
    const WCHAR *extension; // which a name without one gets
    const WCHAR *patterns;  // of the files that the dialog lists
} FileKind;

// Reads up to `capacity` bytes, and returns how many; or -1 if the player gave up or has been told
// of a failure.
int ask_and_read(HWND owner, const FileKind *kind, void *bytes, int capacity);

// Likewise, for a file that the player has named already.
int read_file(HWND owner, const FileKind *kind, const WCHAR *name, void *bytes, int capacity);

// Says what is wrong with a board or a replay. `title` is a WORD_ name.
void tell_of_fault(enum layout_fault fault, int title);

// Has `write` fill the file, by calls of write_bytes, and tells the player if that fails.
// Returns whether any of it may have been written.
bool ask_and_write(HWND owner, const FileKind *kind, void (*write)(void));
void write_bytes(const void *bytes, int size);

#endif
