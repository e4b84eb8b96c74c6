// Finds the programs in a disc image, cabinet, SZDD file or zip, and in the containers within it.
//
// It knows no game: it hands on every program that it meets. It reads by ranges, and keeps in
// memory only the file at hand.
#ifndef PATCHER_MEDIA_SEARCH_H
#define PATCHER_MEDIA_SEARCH_H

#include "patcher/media/formats.h"

// All are far beyond any install disc. They hold for one search as a whole.
enum { MOST_NESTING = 3, MOST_ARCHIVED = 100000, MOST_LISTED = 1000000, MOST_PROGRAM = 32 << 20 };
#define MOST_UNPACKED ((uint64_t)8 << 30)

// Why something inside was not handed on.
typedef enum {
    MISS_OTHER,   // It has a program's name, and is something else.
    MISS_CLOSED,  // It cannot be looked into: it is too large, say, or a 7-Zip archive.
    MISS_DAMAGED, // Reading it has failed.
} Miss;

// What the search asks of its caller. A path is that within the searched file or folder, "" for
// that itself, and it lasts only for the call, as the bytes do. Each function is false to stop.
typedef struct Searcher {
    Context *context; // For the search alone, which frees memory as it goes.
    Strings names;    // The files to look at on a disc or in a folder, in any case.
    // The archive of a program that `is_self_extractor` is searched next.
    bool (*found)(struct Searcher *searcher, const char *path, Bytes program,
                  bool is_self_extractor);
    // `why` is sentences that start with "It".
    bool (*missed)(struct Searcher *searcher, const char *path, const char *why, Miss miss);
    // Is told of each file before it is read.
    bool (*reaches)(struct Searcher *searcher, const char *path);
} Searcher;

// All that a search has met so far, by which it keeps to its limits.
typedef struct {
    Searcher *searcher;
    Context *context;
    uint64_t archived;
    uint64_t listed;
    uint64_t unpacked;
    uint64_t allowance; // How many more bytes may be read and unpacked.
    bool must_stop;     // The error is not one file's.
    size_t programs;
} Search;

// The container that the file is, or NULL. A format that can only be named counts.
const Format *examine_file(Context *context, Extent file);

// Fails for an error of the system or of the container itself, and past a limit.
bool search_file(Searcher *searcher, Extent file, const Format *format);

// The rest is for searching the files of a folder. Each bool is false if the search must stop.
Search start_search(Searcher *searcher);
bool is_sought(const Searcher *searcher, const char *name);
bool count_listed(Search *search, uint64_t count);
bool search_entry(Search *search, Entry entry);
// If there is an error, it takes that back and hands it to the searcher as this file's.
bool pass_on_file_error(Search *search, const char *path, Miss miss);

#endif
