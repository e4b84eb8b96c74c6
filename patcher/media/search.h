// Finds the programs in a disc image, folder, cabinet, SZDD file or zip, and in those within it.
//
// It knows no game: it hands on every program that it meets. It reads by ranges, and keeps in
// memory only the file at hand.
#ifndef PATCHER_MEDIA_SEARCH_H
#define PATCHER_MEDIA_SEARCH_H

#include "patcher/media/formats.h"

// All are far beyond any install disc. They hold for one search as a whole.
enum { MOST_NESTING = 3, MOST_ARCHIVED = 100000, MOST_LISTED = 1000000, MOST_PROGRAM = 32 << 20 };
#define MOST_UNPACKED ((uint64_t)8 << 30)

typedef struct {
    const char *name;
    bool is_folder;
} FolderItem;

typedef LIST(FolderItem) FolderItems;

// What the search asks of its caller. A path is that within the searched file or folder, "" for
// that itself, and it lasts only for the call, as the bytes do.
typedef struct Searcher {
    Context *context; // For the search alone, which frees memory as it goes.
    Strings names;    // The files to look at on a disc or in a folder, in any case.
    bool (*found)(struct Searcher *searcher, const char *path, Bytes program);
    // Something inside could not be read. `why` is sentences that start "It is".
    bool (*missed)(struct Searcher *searcher, const char *path, const char *why, bool is_damaged);

    // For a folder.
    bool (*list)(struct Searcher *searcher, const char *path, FolderItems *items);
    bool (*open)(struct Searcher *searcher, const char *path, Extent *contents);
} Searcher;

// The container that the file is, or NULL. A format that can only be named counts.
const Format *examine_file(Context *context, Extent file);

// These fail for an error of the system or of the container itself, and past a limit.
bool search_file(Searcher *searcher, Extent file, const Format *format);
bool search_folder(Searcher *searcher);

#endif
