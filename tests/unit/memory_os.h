// A system in memory for the command line, in which any one call can be made to fail.
#ifndef TESTS_UNIT_MEMORY_OS_H
#define TESTS_UNIT_MEMORY_OS_H

#include "patcher/front/os.h"

typedef struct {
    int status;
    const char *out;
    const char *errors;
    long calls; // Of the system, allocations included.
    uint64_t bytes_read;
} Run;

// Empties the file system. Whatever is handed out afterwards lives in `context`.
void memory_reset(Context *context);
// A folder exists while a file's path starts with it. A path with "locked" in it cannot be read,
// and a folder with "read-only" in it cannot be written to. One with "link" in it leads elsewhere.
// Writing to a path with "full" in it fails without warning, and a "~" at the end of one is
// ignored.
void memory_put(const char *path, Bytes contents);
void memory_put_text(const char *path, const char *text);
// Makes a file that claims to be something that it is not.
void memory_fake(const char *path, OsKind kind, uint64_t size);
void memory_remove(const char *path);
Bytes memory_get(const char *path);
size_t memory_file_count(void);

// Runs the command line on words separated by spaces. Call number `failing_call` fails, if not 0.
Run memory_run(const char *words, long failing_call);
// Starts counting calls afresh, with this one to fail, and returns the count so far.
long memory_fail_call(long failing_call);
// The memory that runs have allocated and not released.
long memory_leaks(void);

#endif
